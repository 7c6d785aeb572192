import { InvalidArgumentError, type Command } from 'commander';
import { FileError } from '../../formats/document.ts';
import { ROSTER_FIELDS, readSheets, type RosterChoices, type Sheet } from '../../formats/roster/index.ts';
import type { Anchor } from '../../formats/tabletop/index.ts';
import { LIMITS, requireWord } from '../../kernel/index.ts';
import { nameOf, readBytes, withFile } from '../../platform/files.ts';
import { expectKind } from '../../platform/misplaced.ts';

type Pair = [left: string, right: string];

function addPair(example: string): (text: string, pairs?: Pair[]) => Pair[] {
  return (text, pairs = []) => {
    const [, left, right] = /^\s*([^=]*[^=\s])\s*=\s*(.*\S)\s*$/.exec(text) ?? [];
    if (left === undefined || right === undefined) throw new InvalidArgumentError(`Write it like ${example}.`);
    return [...pairs, [left, right]];
  };
}

export function parseTiles(text: string): number {
  const tiles = Number(text);
  if (Number.isInteger(tiles) && tiles >= 1 && tiles <= LIMITS.mapSide) return tiles;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${LIMITS.mapSide}.`);
}

export interface AlignOption {
  align?: Pair[];
}

export const withAlignOption = (command: Command): Command =>
  command.option(
    '--align <token=tile>',
    "a known point of the table, twice over: a token's name or X,Z, and its tile or [x,y] on the map",
    addPair('ALPHA=B2 or -30,18=A1'),
  );

export const anchorsOf = ({ align = [] }: AlignOption): Anchor[] => align.map(([table, map]) => ({ table, map }));

export interface RosterOptions {
  sheet?: string;
  field?: Pair[];
  type?: Pair[];
  newType?: Pair[];
  side?: string;
  deploy?: string;
  campaign?: string;
  friendly?: string;
}

export const withRosterOptions = (command: Command): Command =>
  command
    .option('--sheet <name>', "the workbook's tab that holds the roster")
    .option(
      '--field <field=heading>',
      "read a field from this heading or column number, or from 'none' (repeatable)",
      addPair('callsign=Handle'),
    )
    .option('--type <word=type>', "what one of the roster's types means (repeatable)", addPair('VTOL=air-transport'))
    .option(
      '--new-type <word=type>',
      "make one of the roster's types a new one, with this type's numbers (repeatable)",
      addPair('VTOL=air-transport'),
    )
    .option('--side <side>', 'for new units whose rows name no side')
    .option('--deploy <tile>', 'for new units whose rows have no place')
    .option('--campaign <name>', "which campaign's units to take, where the roster holds several")
    .option('--friendly <side>', 'the side to list first and draw as friendly; by default, that of the players');

/** A roster's table, and what the options decide about it. */
export async function readRoster(
  path: string,
  options: RosterOptions,
): Promise<{ sheet: Sheet; choices: RosterChoices; others: string[] }> {
  const bytes = await readBytes(path);
  return withFile(nameOf(path), async () => {
    await expectKind(bytes, ['roster']);
    const sheets = await readSheets(bytes);
    const tabs = sheets.flatMap(({ name }) => name ?? []);
    const tab = options.sheet === undefined ? undefined : requireWord('tab', options.sheet, tabs, []);
    const sheet = sheets.find(({ name }) => name === tab) ?? sheets[0];
    const column = (heading: string) => {
      if (heading === 'none') return null;
      if (!/^\d+$/.test(heading)) return sheet.headings.indexOf(requireWord('heading', heading, sheet.headings, []));
      if (Number(heading) >= 1 && Number(heading) <= sheet.headings.length) return Number(heading) - 1;
      throw new FileError(nameOf(path), null, `Its columns run from 1 to ${sheet.headings.length}.`);
    };
    const columns = (options.field ?? []).map(
      ([field, heading]) => [requireWord('field', field, ROSTER_FIELDS, []), column(heading)] as const,
    );
    const types = (pairs: Pair[] = [], isNew: boolean) => pairs.map(([word, like]) => [word, { like, isNew }] as const);
    const choices: RosterChoices = {
      columns: Object.fromEntries(columns),
      types: Object.fromEntries([...types(options.type, false), ...types(options.newType, true)]),
      side: options.side,
      deploy: options.deploy,
      campaign: options.campaign,
      friendly: options.friendly,
    };
    const unread = tabs.filter((name) => name !== sheet.name && !sheet.joined?.includes(name));
    return { sheet, choices, others: tab === undefined ? unread : [] };
  });
}
