import type { FileKind } from '../formats/recognise.ts';
import { InputError } from '../kernel/index.ts';

const COMMANDS: Record<FileKind, string> = {
  save: '"sandtable show FILE" opens it, and so does any command that takes a GAME',
  scenario: '"sandtable show FILE" opens it, and so does any command that takes a GAME',
  tabletop: '"sandtable import FILE -o SCENARIO" makes a scenario of it',
  uvtt: '"sandtable import FILE -o SCENARIO" makes a scenario of it',
  picture: '"sandtable import FILE -o SCENARIO" makes a scenario of it',
  roster: '"sandtable roster GAME FILE" merges it into a campaign',
  channel: '"sandtable orders GAME FILE" reads its orders',
};

/** Throws, naming the command that reads it, if a file is of a known kind and not one of these. */
export async function expectKind(bytes: Uint8Array, kinds: readonly FileKind[]): Promise<void> {
  // Every reader comes with it, and most commands need none of them.
  const { FILE_KINDS, recognise } = await import('../formats/recognise.ts');
  const kind = (await recognise(bytes, { rosters: !kinds.includes('roster') }))?.kind;
  if (kind && !kinds.includes(kind)) throw new InputError(`This is ${FILE_KINDS[kind]}. ${COMMANDS[kind]}.`);
}

/** Reads a file, and if that fails for its being of another kind, says so in place of whatever the reader made of it. */
export async function readAs<Value>(bytes: Uint8Array, kinds: readonly FileKind[], read: () => Value): Promise<Value> {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) await expectKind(bytes, kinds);
    throw error;
  }
}
