import { z } from 'zod';
import { readPosts } from '../campaign/reader/index.ts';
import { DataFile } from '../formats/document.ts';
import {
  InputError,
  matchWord,
  must,
  REFEREE,
  requireWord,
  textSchema,
  validate,
  type DataPath,
  type Refusal,
} from '../kernel/index.ts';
import { nameOf, readText } from '../platform/files.ts';
import {
  commandSchema,
  interludeSchema,
  itemsCalled,
  orderSchema,
  overruledRollFault,
  overruleSchema,
  profileOf,
  STAGES,
  withArrivals,
  type Campaign,
  type CampaignGame,
  type Interlude,
  type Order,
  type Overrule,
  type ResolveCommand,
} from '../rulesets/meta-campaign/index.ts';
import { attachPictures } from './gm-pictures.ts';
import { EXIT, print, progress, type JsonOption } from './output.ts';

/** Checked by itself first, so that a misspelled command is answered with the nearest one. */
const commandTypeSchema = z.object({
  type: z.enum(commandSchema.options.map(({ shape }) => shape.type.value).filter((type) => type !== 'resolve')),
});

const writtenOverruleSchema = overruleSchema.extend({
  order: z.union([textSchema, orderSchema.omit({ unit: true })]).optional(),
});

const roundFileSchema = z.strictObject({
  edits: z.array(z.unknown()).nullish(),
  overrules: z.record(z.string(), writtenOverruleSchema).nullish(),
  interludes: z.array(interludeSchema).nullish(),
});

/** Only to find the places in a file, which is checked a command at a time. */
const eitherFileSchema = z.union([z.array(commandSchema), roundFileSchema.extend({ edits: z.array(commandSchema) })]);

/** The GM's part of a round's command. */
export type GmPart = Pick<ResolveCommand, 'overrules' | 'interludes'>;

/** A refusal, with the place in the GM's file that caused it, if one did. */
export interface Refused extends Refusal {
  file?: string;
  line: number | null;
}

/** Ends a command that was refused. */
export function reportRefusal(options: JsonOption, { file, line, rule, reason }: Refused): void {
  process.exitCode = EXIT.refused;
  if (options.json) print(options, { refused: { line, rule, reason } }, () => '');
  else progress(`sandtable: ${file === undefined ? '' : `${file}:${line ?? 1}: `}${reason} (${rule})`);
}

/** A YAML or JSON file of the GM's commands. A mistake in its form is thrown, and one that the rules refuse is returned. */
export class GmFile {
  readonly #file: DataFile;

  private constructor(file: DataFile) {
    this.#file = file;
  }

  /** The game is given the pictures that the file names. */
  static async read(path: string, game: CampaignGame): Promise<GmFile> {
    const file = new DataFile(nameOf(path), await readText(path), eitherFileSchema);
    await attachPictures(game, file);
    return new GmFile(file);
  }

  /** Plays a file that is one list of commands. */
  playList(game: CampaignGame): Refused | null {
    return this.#play(
      game,
      this.#file.read((data) => validate(z.array(z.unknown()), data)),
      [],
    );
  }

  /** Plays a round's `edits`, and reads the rest against the position that they leave. */
  prepareRound(game: CampaignGame): GmPart | Refused {
    const written = this.#file.read((data) => validate(roundFileSchema, data));
    const refused = this.#play(game, written.edits ?? [], ['edits']);
    if (refused) return refused;

    const interludes = written.interludes ?? [];
    const mistake = this.#rehearse(game.fork(), interludes);
    if (mistake) return mistake;
    // An overrule may be for a unit that an interlude or an ambush brings on.
    const campaign = withArrivals(game.state, interludes);
    const overrules: Record<string, Overrule> = {};
    for (const [typed, overrule] of Object.entries(written.overrules ?? {})) {
      const [unit, read] = this.#file.read(() => readOverrule(campaign, typed, overrule));
      overrules[unit] = { ...overrules[unit], ...read };
    }
    return { overrules, interludes };
  }

  /** The round itself would pass over a faulty edit and go on, so they are tried first, to give a mistake its line. */
  #rehearse(game: CampaignGame, interludes: Interlude[]): Refused | null {
    const inTurn = STAGES.flatMap((stage) => [...interludes.entries()].filter(([, due]) => due.stage === stage));
    for (const [index, interlude] of inTurn) {
      const path = ['interludes', index];
      const refusal = game.check(REFEREE, { type: 'resolve', orders: [], interludes: [interlude] });
      const refused = refusal
        ? this.#refused(refusal, path)
        : this.#play(game, interlude.edits ?? [], [...path, 'edits']);
      if (refused) return refused;
    }
    return null;
  }

  #play(game: CampaignGame, written: unknown[], above: DataPath): Refused | null {
    const commands = written.map((data, index) =>
      this.#file.read(() => {
        const path = [...above, index];
        validate(commandTypeSchema, data, path);
        return validate(commandSchema, data, path);
      }),
    );
    for (const [index, command] of commands.entries()) {
      const played = game.play(REFEREE, command);
      if (!played.ok) return this.#refused(played.refusal, [...above, index]);
    }
    return null;
  }

  #refused(refusal: Refusal, path: DataPath): Refused {
    return { ...refusal, file: this.#file.name, line: this.#file.lineOf(path) };
  }
}

/** Callsigns may be in any letter case, and an order may be in the words that a player would use. */
function readOverrule(
  campaign: Campaign,
  typed: string,
  { order, ...written }: z.infer<typeof writtenOverruleSchema>,
): [unit: string, overrule: Overrule] {
  const path = ['overrules', typed];
  const callsign = (word: string, ...field: string[]) =>
    requireWord('unit', word, Object.keys(campaign.units), [...path, ...field]);
  const unit = callsign(typed);
  const overrule: Overrule = written;
  if (typeof written.target === 'string') overrule.target = callsign(written.target, 'target');
  if (written.against !== undefined) overrule.against = callsign(written.against, 'against');
  if (written.weapon !== undefined) overrule.weapon = readWeapon(campaign, unit, written.weapon, [...path, 'weapon']);
  const fault = overruledRollFault(campaign, must(campaign.units[unit]), overrule);
  if (fault) throw new InputError(fault, [...path, 'roll']);
  if (typeof order === 'string') overrule.order = readOrder(campaign, `${unit} ${order}`, [...path, 'order']);
  else if (order) overrule.order = { ...order, unit };
  return [unit, overrule];
}

/** A weapon by its own name, or by any name of the item that it comes with. */
function readWeapon(campaign: Campaign, unit: string, typed: string, path: DataPath): string {
  const names = profileOf(campaign, must(campaign.units[unit])).weapons.flatMap(({ name }) => name ?? []);
  if (names.length === 0) throw new InputError(`${unit} has no weapons to choose between. Leave "weapon" out.`, path);
  const item = itemsCalled(campaign, typed).find(({ name }) => names.includes(name));
  return requireWord('weapon', matchWord(typed, names) ?? item?.name ?? typed, names, path);
}

function readOrder(campaign: Campaign, text: string, path: DataPath): Order {
  const [statement] = readPosts(campaign, text);
  if (statement?.order) return statement.order;
  throw new InputError(statement?.problem?.reason ?? 'This is not an order. Write one like "advance D4".', path);
}
