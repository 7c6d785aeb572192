import { InputError } from '../kernel/index.ts';
import { readChannelExport } from './discord/index.ts';
import { isPicture } from './picture.ts';
import { countHeadings } from './roster/columns.ts';
import { readSheets } from './roster/sheet.ts';
import { decodeText } from './text.ts';

/** Every kind of file that some screen or command takes. */
export const FILE_KINDS = {
  save: 'a saved game',
  scenario: 'a scenario',
  tabletop: 'a Tabletop Simulator save',
  uvtt: 'a Universal VTT map',
  picture: 'a picture',
  roster: 'a roster',
  channel: 'an exported Discord channel',
};
export type FileKind = keyof typeof FILE_KINDS;

export interface Recognised {
  kind: FileKind;
  /** As a saved game or a scenario spells it. */
  ruleset?: string;
}

/**
 * What a file is meant to be, so that one which was opened in the wrong place can be led to the right one. It may yet be damaged.
 * A roster has no mark but its headings, and must be read to be known: whoever is about to read one can do without `rosters`.
 */
export async function recognise(bytes: Uint8Array, { rosters = true } = {}): Promise<Recognised | undefined> {
  if (isPicture(bytes)) return { kind: 'picture' };
  const text = (await unlessRefused(() => decodeText(bytes))) ?? '';
  // A large save is not parsed only to be told apart. Within a string, a key's last quotation mark would be escaped.
  const has = (key: string) => new RegExp(`"${key}"\\s*:`).test(text);
  const [, ruleset] = /(?:^["']?|[{,] ?["']?|^[ \t]{1,8}")ruleset["']? ?: *["']?([\w -]{1,40})/m.exec(text) ?? [];
  if (has('sandtable')) return { kind: 'save', ruleset };
  if (has('ObjectStates')) return { kind: 'tabletop' };
  if (has('resolution') && has('map_size')) return { kind: 'uvtt' };
  if (ruleset !== undefined || (has('map') && has('sides'))) return { kind: 'scenario', ruleset };
  if (await unlessRefused(() => readChannelExport(text)?.length)) return { kind: 'channel' };
  const sheets = rosters && (await unlessRefused(() => readSheets(bytes)));
  return sheets && countHeadings(sheets[0].headings) > 1 && !/^\s*[\w$]+:\s/.test(text)
    ? { kind: 'roster' }
    : undefined;
}

async function unlessRefused<Value>(read: () => Value | Promise<Value>): Promise<Value | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
