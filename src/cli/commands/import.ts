import { basename, extname } from 'node:path';
import type { Command } from 'commander';
import { readScenario } from '../../formats/game-file.ts';
import { importScenario, type Imported } from '../../formats/import.ts';
import { callsignsIn, mergeRoster } from '../../formats/roster/index.ts';
import type { ScenarioFile } from '../../formats/scenario-file.ts';
import { counted, InputError, LIMITS, listWords, validate } from '../../kernel/index.ts';
import { expectSound } from '../../platform/decoding.ts';
import { nameOf, readBytes, withFile } from '../../platform/files.ts';
import { readAs } from '../../platform/misplaced.ts';
import { writeScenario } from '../../platform/scenario-files.ts';
import { rulesetNamed } from '../../rulesets/index.ts';
import { campaignFileSchema, EDITIONS, metaCampaign, type EditionName } from '../../rulesets/meta-campaign/index.ts';
import { editionOption, JSON_FLAG } from '../game-options.ts';
import {
  anchorsOf,
  parseTiles,
  readRoster,
  withAlignOption,
  withRosterOptions,
  type AlignOption,
  type RosterOptions,
} from '../imports/options.ts';
import { rosterJson, rosterText } from '../imports/roster-text.ts';
import { leftOutOf, tabletopText } from '../imports/tabletop-text.ts';
import { print, type JsonOption } from '../output.ts';

interface ImportOptions extends JsonOption, AlignOption, RosterOptions {
  output: string;
  ruleset?: string;
  edition?: EditionName;
  columns?: number;
  rows?: number;
  roster?: string;
}

export function importCommand(command: Command): void {
  command
    .argument('<file>')
    .requiredOption('-o, --output <scenario>', 'YAML, or JSON if it ends in .json. Its picture goes beside it')
    .option('--ruleset <ruleset>', 'by default meta-campaign, or halo-tactics for a Universal VTT map')
    .addOption(editionOption("a campaign's rules and types; by default the wiki's"))
    .option('--columns <count>', 'tiles across the map', parseTiles)
    .option('--rows <count>', 'tiles down the map', parseTiles);
  withAlignOption(command).option('--roster <file>', "a campaign's roster, joined to the tokens by callsign");
  withRosterOptions(command)
    .option(...JSON_FLAG)
    .action(importFile);
}

async function importFile(source: string, options: ImportOptions): Promise<void> {
  const { output, edition, columns, rows } = options;
  const roster = options.roster === undefined ? undefined : await readRoster(options.roster, options);
  const ruleset = options.ruleset === undefined ? roster && metaCampaign.id : rulesetNamed(options.ruleset).id;
  if (roster && ruleset !== metaCampaign.id) throw new InputError('Only a campaign takes a roster.');

  const bytes = await readBytes(source, LIMITS.saveBytes);
  const title = source === '-' ? undefined : basename(source, extname(source)).slice(0, 200);
  const callsigns = roster && callsignsIn(roster.sheet, roster.choices);
  const imported = await withFile(nameOf(source), async () => {
    const asked = { ruleset, edition, title, columns, rows, callsigns, anchors: anchorsOf(options) };
    const made = await readAs(bytes, ['picture', 'uvtt', 'tabletop'], () => importScenario(bytes, asked));
    if (options.align && !made.table)
      throw new InputError('--align is for a Tabletop Simulator save, and this is not one.');
    readScenario(made.file);
    if (made.picture) await expectSound(made.picture.bytes);
    return made;
  });
  const merge =
    roster &&
    mergeRoster(validate(campaignFileSchema, imported.file), roster.sheet, { ...roster.choices, addSides: true });
  const file = merge?.file ?? imported.file;
  const inputs = [source, ...(options.roster === undefined ? [] : [options.roster])];
  const picture = await writeScenario(output, file, { picture: imported.picture, inputs });

  const { kind, notes, table } = imported;
  const json = { kind, scenario: output, picture, ...contentsOf(file), notes, leftOut: table ? leftOutOf(table) : [] };
  print(options, { ...json, ...(merge && { roster: rosterJson(merge) }) }, () =>
    [
      table && tabletopText(table, file),
      merge && rosterText(merge, roster.sheet, roster.others, imported.file),
      notes.join('\n'),
      summary(imported, file, [output, ...(picture === null ? [] : [picture])]),
      file.units?.length === 0 && 'Before it can be played, give each side some units.',
    ]
      .filter(Boolean)
      .join('\n\n'),
  );
}

function contentsOf({ ruleset, map: { columns, rows, walls = [], doors = [] }, sides, units = [] }: ScenarioFile) {
  const counts = { units: units.length, walls: walls.length, doors: doors.length };
  return { ruleset, columns, rows, sides: sides.map(({ id }) => id), ...counts };
}

function summary({ kind }: Imported, file: ScenarioFile, written: string[]): string {
  const { ruleset, columns, rows, units, walls, doors } = contentsOf(file);
  const holds = kind === 'uvtt' ? [counted(walls, 'wall'), counted(doors, 'door')] : [];
  const { title } = file.edition ? EDITIONS[file.edition] : rulesetNamed(ruleset);
  return `Wrote ${listWords(written)}: ${title}, ${columns} by ${rows}, with ${listWords([...holds, counted(units, 'unit')])}.`;
}
