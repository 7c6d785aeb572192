import { plain } from '../names.ts';
import type { Sheet } from './sheet.ts';

/** The roster bot exports its database a table to a tab, so a unit names its player and its campaign by their rows there. */
const REFERENCES = [
  { column: 'playerid', table: 'players', value: 'discordid' },
  { column: 'campaignid', table: 'campaigns', value: 'name' },
];

/** A column of numbers with a gap in it is written `3.0`. */
export const wholeNumber = (cell: string): string => cell.replace(/^(\d{1,9})[.,]0+$/, '$1');

/** Far too short for a Discord id. */
export const isRowNumber = (cell: string): boolean => /^\d{1,9}$/.test(wholeNumber(cell));

/** A sheet with what its row numbers stand for in their place. One that the other table lacks is left as it is. */
export function joined(sheet: Sheet, tables: readonly Sheet[]): Sheet {
  const columnOf = ({ headings }: Sheet, key: string) => headings.findIndex((heading) => plain(heading) === key);
  return REFERENCES.reduce((joining, reference): Sheet => {
    const table = tables.find(({ name = '' }) => plain(name) === reference.table);
    if (!table || table === sheet) return joining;
    const [column, key, value] = [
      columnOf(sheet, reference.column),
      columnOf(table, 'id'),
      columnOf(table, reference.value),
    ];
    if (Math.min(column, key, value) < 0) return joining;
    const values = new Map(
      table.rows.flatMap(({ cells }) =>
        cells[key] && cells[value] ? [[wholeNumber(cells[key]), cells[value]] as const] : [],
      ),
    );
    const rows = joining.rows.map((row) => {
      const found = values.get(wholeNumber(row.cells[column] ?? ''));
      return found === undefined ? row : { ...row, cells: row.cells.with(column, found) };
    });
    return { ...joining, rows, joined: [...(joining.joined ?? []), table.name ?? ''] };
  }, sheet);
}
