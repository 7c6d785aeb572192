import { copy, counted } from '../../kernel/index.ts';
import type { UnitFile } from '../../rulesets/meta-campaign/index.ts';
import { plain } from '../names.ts';
import { roundingOf } from './cells.ts';
import type { RosterEntry, Notes } from './entries.ts';
import { isRowNumber } from './references.ts';

/** A short number under a heading for ids is a row of a table that did not come with the roster, and names nobody here. */
export function withoutRowNumbers(entries: readonly RosterEntry[], heading = '', { warnings }: Notes): RosterEntry[] {
  const numbered = new Set(
    entries.filter(({ cells }) => plain(heading).endsWith('id') && isRowNumber(cells.player ?? '')),
  );
  const [first] = numbered;
  if (first) {
    const reason = `In ${counted(numbered.size, 'row')}, ${heading} is a row number, such as ${first.cells.player ?? ''}, and no Discord id. It is not used: to bring the players, import the roster bot's whole workbook, with its players tab.`;
    warnings.push({ row: null, unit: null, reason });
  }
  return entries.map((entry) =>
    numbered.has(entry) ? { ...entry, cells: copy({ ...entry.cells, player: undefined }) } : entry,
  );
}

/** The player that a row gives its unit. Nothing that looks spoiled replaces one that the unit has. */
export function playerIn(
  { row, callsign, cells: { player } }: RosterEntry,
  old: UnitFile | undefined,
  { warnings }: Notes,
): string | undefined {
  if (player === undefined || player === old?.player) return player;
  const warn = (reason: string) => warnings.push({ row, unit: callsign, reason });
  if (isRowNumber(player) && /^\d{16,}$/.test(old?.player ?? '')) {
    warn(`The player ${player} is no Discord id, so the unit keeps the one that it has.`);
    return undefined;
  }
  const rounding = roundingOf(player);
  if (!rounding) return player;
  const kept = rounding === 'likely' && old?.player === undefined;
  warn(
    `The Discord id ${player} looks rounded by a spreadsheet. ${kept ? 'Check it' : 'It is not used'}: keep that column as text.`,
  );
  return kept ? player : undefined;
}
