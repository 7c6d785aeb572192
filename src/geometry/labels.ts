import { COMPASS_STEP, parseCompass, type Compass } from './compass.ts';
import { centreOf, columnOf, rowOf, tileAt, tileCount, tileIn, type Grid, type Tile } from './grid.ts';
import { roundPoint, shift, type Point } from './point.ts';

const SEPARATORS = { comma: ',', dot: '.', colon: ':', dash: '-', slash: '/', none: '' };

/** A, B ... Z, AA, AB, as a spreadsheet counts from 1. */
function letters(count: number): string {
  const last = String.fromCharCode(65 + ((count - 1) % 26));
  return count <= 26 ? last : letters(Math.floor((count - 1) / 26)) + last;
}

const countsUp = ({ labels, rowsFrom }: Grid) => labels === 'compass' || rowsFrom === 'bottom';

/** A row counted from the top as the labels count it from 0, or the other way about. */
const counted = (grid: Grid, row: number) => (countsUp(grid) ? grid.rows - 1 - row : row);

/** How many digits the map's highest column or row takes. */
function widest({ columns, rows, firstColumn = 1, firstRow = 1 }: Grid): number {
  return String(Math.max(firstColumn + columns, firstRow + rows) - 1).length;
}

/** Numbers that run together can be told apart only if they are of one length. */
function padded(grid: Grid, count: number): string {
  const least = grid.labels === 'numbers' && grid.separator === 'none' ? Math.max(2, widest(grid)) : 1;
  return String(count).padStart(Math.max(least, grid.digits ?? 1), '0');
}

export function columnLabel(grid: Grid, column: number): string {
  const count = column + (grid.firstColumn ?? 1);
  if (grid.labels === 'letters' && !grid.rowFirst) return letters(count);
  return padded(grid, count) + (grid.labels === 'compass' ? 'E' : '');
}

export function rowLabel(grid: Grid, row: number): string {
  const count = counted(grid, row) + (grid.firstRow ?? 1);
  if (grid.labels === 'letters' && grid.rowFirst) return letters(count);
  return padded(grid, count) + (grid.labels === 'compass' ? 'N' : '');
}

/** `C4`, `3,4`, `03.04` or `4N/3E`, as the map is labelled. */
export function labelOf(grid: Grid, tile: Tile): string {
  const column = columnLabel(grid, columnOf(grid, tile));
  const row = rowLabel(grid, rowOf(grid, tile));
  if (grid.labels === 'compass') return `${row}/${column}`;
  const separator = SEPARATORS[grid.separator ?? (grid.labels === 'letters' ? 'none' : 'comma')];
  return grid.rowFirst ? row + separator + column : column + separator + row;
}

export function labelAt(grid: Grid, point: Point): string {
  return labelOf(grid, tileAt(grid, point));
}

/** The first and last labels, for a message about a place that is off the map. */
export function labelSpan(grid: Grid): string {
  const last = tileCount(grid) - 1;
  const ends = grid.rowsFrom === 'bottom' ? [last + 1 - grid.columns, grid.columns - 1] : [0, last];
  return ends.map((tile) => labelOf(grid, tile)).join(' to ');
}

/**
 * The column and row, from 0, that a label names. They may lie off the map. Null if the text is no label of this map's style.
 * However the map writes its own, `3,16`, `03.16`, `03:16`, `03-16`, `03/16`, `0316` and `(03, 16)` are one tile.
 */
export function parseLabel(grid: Grid, text: string): [column: number, row: number] | null {
  const label = text
    .trim()
    .toUpperCase()
    .replace(/^\( ?(.*?) ?\)$/, '$1');
  const halves = HALVES[grid.labels](label);
  if (!halves) return null;
  const [column, row] = grid.rowFirst && grid.labels !== 'compass' ? [halves[1], halves[0]] : halves;
  return [column - (grid.firstColumn ?? 1), counted(grid, row - (grid.firstRow ?? 1))];
}

/** The two counts in a label of each style, as they are printed. */
const HALVES: Record<Grid['labels'], (label: string) => Point | null> = {
  letters(label) {
    const [, name, count] = /^([A-Z]{1,2})[ -]?(\d{1,4})$/.exec(label) ?? [];
    if (name === undefined) return null;
    return [Array.from(name).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0), Number(count)];
  },
  numbers(label) {
    // Three digits at most, but for the comma: 0304-0506 and 0304:0506 are two tiles.
    const [, first, second] =
      /^(\d{1,4}) ?, ?(\d{1,4})$/.exec(label) ??
      /^(\d{1,3})[.:/–-](\d{1,3})$/.exec(label) ??
      /^(\d\d)(\d\d)$/.exec(label) ??
      /^(\d{3})(\d{3})$/.exec(label) ??
      [];
    return first === undefined ? null : [Number(first), Number(second)];
  },
  compass(label) {
    const [, first, firstAxis, second, secondAxis] = /^(\d{1,4}) ?([NE]) ?[/,]? ?(\d{1,4}) ?([NE])$/.exec(label) ?? [];
    if (first === undefined || firstAxis === secondAxis) return null;
    return firstAxis === 'E' ? [Number(first), Number(second)] : [Number(second), Number(first)];
  },
};

/** The tile that a label names, or null if it is no label or is off the map. */
export function tileNamed(grid: Grid, text: string): Tile | null {
  const place = parseLabel(grid, text);
  return place && tileIn(grid, place[0], place[1]);
}

/** A tile's centre, or a third of a tile from it on each axis that `side` names. */
export function pointIn(grid: Grid, tile: Tile, side?: Compass | null): Point {
  const centre = centreOf(grid, tile);
  return side ? roundPoint(shift(centre, COMPASS_STEP[side], grid.size / 3)) : centre;
}

/** The point that `C4`, `C4 NE` or `C4 north edge` names, or null. */
export function pointNamed(grid: Grid, text: string): Point | null {
  const whole = tileNamed(grid, text);
  if (whole !== null) return centreOf(grid, whole);
  const [, label = '', words = ''] = /^(.*?[\d)][NE]?),? ([a-z -]+?)(?: edge| corner| side)?$/i.exec(text.trim()) ?? [];
  const tile = tileNamed(grid, label);
  const side = parseCompass(words);
  return tile !== null && side ? pointIn(grid, tile, side) : null;
}
