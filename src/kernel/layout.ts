import { z } from 'zod';
import type { Grid } from '../geometry/index.ts';
import { InputError } from './errors.ts';

const firstNumber = z.int().min(0).max(999);

/** How a map's tiles are laid and labelled, beyond their shape and the labels' style. Each is a field of `Grid` too. */
export const layoutSchema = z
  .object({
    pointy: z.boolean().describe('Hexes have a corner at the top, and lie in rows.'),
    shifted: z
      .enum(['first', 'second'])
      .describe('Every other column of hexes is lowered, or row of pointy ones moved right, starting with this one.'),
    firstColumn: firstNumber.describe("The leftmost column's number. For letters, A is 1."),
    firstRow: firstNumber.describe('The number of the row that labels count from.'),
    rowsFrom: z.enum(['top', 'bottom']).describe('The edge that labels count rows from.'),
    rowFirst: z.boolean().describe('Labels give the row before the column.'),
    separator: z
      .enum(['comma', 'dot', 'colon', 'dash', 'slash', 'none'])
      .describe("What is written between a label's halves."),
    digits: z.int().min(1).max(3).describe("Labels' numbers are written with zeros in front, to this length."),
  })
  .partial();

type Layout = z.infer<typeof layoutSchema>;

const FIELDS = layoutSchema.keyof().options;

/** What a map or grid chooses. One that chooses nothing gains no field, so its saved games stay as they were. */
export function layoutOf(map: Layout): Layout {
  return Object.fromEntries(FIELDS.flatMap((field) => (map[field] === undefined ? [] : [[field, map[field]]])));
}

const HIGHEST_NUMBER = 999;
/** ZZ. */
const HIGHEST_LETTER = 702;

/** Each choice that the grid cannot follow, and why. */
function faultsOf(grid: Grid): [field: keyof Layout, reason: string][] {
  const { shape, labels, separator } = grid;
  const faults: ReturnType<typeof faultsOf> = [];
  const refuse = (field: keyof Layout, reason: string) => grid[field] !== undefined && faults.push([field, reason]);
  if (shape !== 'hex') {
    if (grid.pointy) refuse('pointy', 'Only hexes can be pointy. Add grid: hex.');
    refuse('shifted', 'Only hexes are shifted. Add grid: hex.');
  }
  if (labels === 'compass') {
    if (grid.rowsFrom === 'top') refuse('rowsFrom', 'Compass labels count rows from the bottom.');
    for (const field of ['rowFirst', 'separator'] as const)
      refuse(field, 'Compass labels are always written as 4N/3E.');
  }
  if (labels === 'letters' && separator !== 'none' && separator !== 'dash') {
    refuse('separator', 'A letter is followed by a dash or by nothing. For labels such as 03.16, add labels: numbers.');
  }
  const lettered = labels === 'letters' && (grid.rowFirst ? 'firstRow' : 'firstColumn');
  for (const [field, count] of [
    ['firstColumn', grid.columns],
    ['firstRow', grid.rows],
  ] as const) {
    const first = grid[field] ?? 1;
    const [highest, name] = field === lettered ? [HIGHEST_LETTER, 'ZZ'] : [HIGHEST_NUMBER, HIGHEST_NUMBER];
    if (field === lettered && first === 0) refuse(field, 'Letters start at A, which is 1.');
    if (first + count - 1 > highest) refuse(field, `Counted from ${first}, the labels would run past ${name}.`);
  }
  return faults;
}

/** The grid with only those choices that it can follow and that differ from the usual. */
export function followable(grid: Grid): Grid {
  const { shape, columns, rows, size, labels } = grid;
  const usual: Layout = {
    ...{ pointy: false, shifted: 'second', firstColumn: 1, firstRow: 1, rowFirst: false, digits: 1 },
    rowsFrom: labels === 'compass' ? 'bottom' : 'top',
    separator: labels === 'letters' ? 'none' : 'comma',
  };
  const faulty = faultsOf(grid).map(([field]) => field);
  const kept = FIELDS.filter(
    (field) => grid[field] !== undefined && grid[field] !== usual[field] && !faulty.includes(field),
  );
  return { shape, columns, rows, size, labels, ...Object.fromEntries(kept.map((field) => [field, grid[field]])) };
}

export function checkLayout(grid: Grid): void {
  const [fault] = faultsOf(grid);
  if (fault) throw new InputError(fault[1], ['map', fault[0]]);
}
