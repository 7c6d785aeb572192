import { labelOf, tileCount, tileNamed, type Grid } from '../../geometry/index.ts';
import { InputError, writePlace, type PlaceFile } from '../../kernel/index.ts';
import { readTypedPlace } from '../scenario-file.ts';

/** A spreadsheet takes 03.10 and 0310 for numbers, 03:10 for a time and 03-10 for a date, unless an apostrophe comes first. */
export const escapePlace = (cell: string): string => (/^\d+[.:/-]?\d+$/.test(cell) ? `'${cell}` : cell);

/** The labels that a spreadsheet would turn into this cell, if it is a bare number or a time. */
function originsOf(grid: Grid, cell: string): string[] {
  const [, time] = /^(\d{1,3}:\d\d):00$/.exec(cell) ?? [];
  if (time !== undefined) return [time];
  if (!/^(?:0|[1-9]\d*)(?:\.\d*[1-9])?$/.test(cell)) return [];
  // A workbook keeps 3.16 as 3.1600000000000001.
  const [whole = '', fraction = ''] = String(Number(cell)).split('.');
  const wide = [0, tileCount(grid) - 1].some((tile) => /\d{3}[.,:/-]|[.,:/-]\d{3}|\d{6}/.test(labelOf(grid, tile)));
  return (wide ? [1, 2, 3] : [1, 2]).flatMap((digits) => [
    `${whole}.${fraction.padEnd(digits, '0')}`,
    ...(fraction === '' ? [whole.padStart(2 * digits, '0')] : []),
  ]);
}

/** Throws where the zeros that a spreadsheet drops would have told two tiles apart. */
export function readPlaceCell(grid: Grid, cell: string): PlaceFile {
  const origins = grid.labels === 'numbers' ? originsOf(grid, cell) : [];
  const [tile, other] = new Set(origins.flatMap((label) => tileNamed(grid, label) ?? []));
  if (tile === undefined) return writePlace(grid, readTypedPlace(grid, cell.replace(/^'/, '')));
  if (other === undefined) return labelOf(grid, tile);
  const either = [tile, other].map((each) => labelOf({ ...grid, separator: 'dot', digits: 2 }, each)).join(' or ');
  throw new InputError(
    `A spreadsheet drops zeros, so ${cell} may be ${either}. Write which, in a column kept as text.`,
  );
}
