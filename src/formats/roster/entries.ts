import { sameJson } from '../../kernel/index.ts';
import type { Row } from '../csv.ts';
import { plain } from '../names.ts';
import { constantName, isBlank, isError, isOutOfPlay, unescapeCell, type Cells } from './cells.ts';
import { matchColumns, ROSTER_FIELDS, type Columns } from './columns.ts';
import type { Sheet } from './sheet.ts';
import type { RosterMerge } from './types.ts';

/** The one row that speaks for a callsign. */
export interface RosterEntry {
  row: number;
  callsign: string;
  cells: Cells;
  /** Its health is 0, whether or not that column is being read. */
  isDead: boolean;
}

export type Notes = Pick<RosterMerge, 'problems' | 'warnings'>;

/** `0`, `0.0` or `0/6`. */
const isNought = (health: string) => /^0+(?:[.,]0+)?(?: ?(?:\/|of) ?\d+)?$/i.test(health);

/** A sheet's rows by field. Those that cannot be trusted to mean one unit in play are noted and left out. */
export function entriesOf({ headings, rows }: Sheet, columns: Columns, { problems, warnings }: Notes): RosterEntry[] {
  const byCallsign = new Map<string, RosterEntry[]>();
  const unreadHealth = columns.health === null ? (matchColumns(headings).columns.health ?? -1) : -1;
  const read = Object.values(columns).filter((column) => typeof column === 'number');
  for (const written of rows) {
    const cells = cellsOf(written, headings, columns);
    const { callsign, status = '' } = cells;
    const { row } = written;
    const note = (reason: string) => ({ row, unit: callsign ?? null, reason });
    const failed = read.find((column) => isError(written.cells[column] ?? ''));
    if (written.cells.length > headings.length) {
      problems.push(note('It has more cells than there are headings, so they may be out of line.'));
    } else if (isOutOfPlay(status) && !isNought(cells.health ?? '')) {
      warnings.push(note(`Its status is ${status}, so the row is left out.`));
    } else if (failed !== undefined) {
      const cell = `Its ${headings[failed] ?? ''} is ${written.cells[failed] ?? ''}`;
      problems.push(note(`${cell}, a spreadsheet's error. Mend the formula, or empty the cell.`));
    } else if (callsign === undefined) {
      problems.push(note('It has no callsign.'));
    } else {
      const same = byCallsign.get(callsign.toLowerCase()) ?? [];
      same.push({ row, callsign, cells, isDead: isNought(cells.health ?? written.cells[unreadHealth] ?? '') });
      byCallsign.set(callsign.toLowerCase(), same);
    }
  }
  return [...byCallsign.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const rival = others.find(({ cells }) => !sameJson(cells, first.cells));
    if (!rival) return first;
    const reason = `Rows ${first.row} and ${rival.row} say different things about this callsign, so neither is used.`;
    problems.push({ row: rival.row, unit: first.callsign, reason });
    return [];
  });
}

function cellsOf({ cells: written, lists = written }: Row, headings: readonly string[], columns: Columns): Cells {
  const cells: Cells = {};
  for (const field of ROSTER_FIELDS) {
    const text = (field === 'equipment' || field === 'ammoSpent' ? lists : written)[columns[field] ?? -1] ?? '';
    // NONE and NAN would be fine callsigns.
    if (field === 'callsign' ? plain(text) !== '' : !isBlank(text)) cells[field] = unescapeCell(text);
  }
  for (const field of ['type', 'status'] as const) if (cells[field]) cells[field] = constantName(cells[field]);
  // Some rosters keep FS for infantry and Hits for vehicles side by side.
  if (cells.health === undefined && plain(headings[columns.health ?? -1] ?? '') === 'fs') {
    const hits = written[headings.findIndex((heading) => plain(heading) === 'hits')] ?? '';
    if (!isBlank(hits)) cells.health = hits;
  }
  return cells;
}
