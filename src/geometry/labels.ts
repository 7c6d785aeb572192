import { COMPASS_STEP, parseCompass, type Compass } from './compass.ts';
import { centreOf, columnOf, rowOf, tileAt, tileCount, tileIn, type Grid, type Tile } from './grid.ts';
import { roundPoint, shift, type Point } from './point.ts';

/** A, B ... Z, AA, AB, as a spreadsheet counts. */
function letters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : letters(Math.floor(column / 26) - 1) + last;
}

export function columnLabel(grid: Grid, column: number): string {
  if (grid.labels === 'letters') return letters(column);
  return grid.labels === 'compass' ? `${column + 1}E` : `${column + 1}`;
}

export function rowLabel(grid: Grid, row: number): string {
  return grid.labels === 'compass' ? `${grid.rows - row}N` : `${row + 1}`;
}

/** `C4`, `3,4` or `4N/3E`, as the map is labelled. */
export function labelOf(grid: Grid, tile: Tile): string {
  const column = columnLabel(grid, columnOf(grid, tile));
  const row = rowLabel(grid, rowOf(grid, tile));
  if (grid.labels === 'letters') return column + row;
  return grid.labels === 'compass' ? `${row}/${column}` : `${column},${row}`;
}

export function labelAt(grid: Grid, point: Point): string {
  return labelOf(grid, tileAt(grid, point));
}

/** The first and last labels, for a message about a place that is off the map. */
export function labelSpan(grid: Grid): string {
  return `${labelOf(grid, 0)} to ${labelOf(grid, tileCount(grid) - 1)}`;
}

/** The column and row, from 0, that a label names. They may lie off the map. Null if the text is no label of this map's style. */
export function parseLabel(grid: Grid, text: string): [column: number, row: number] | null {
  const label = text.trim().toUpperCase();
  if (grid.labels === 'letters') {
    const [, name, row] = /^([A-Z]{1,2})[ -]?(\d{1,4})$/.exec(label) ?? [];
    if (name === undefined) return null;
    const column = Array.from(name).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    return [column - 1, Number(row) - 1];
  }
  if (grid.labels === 'numbers') {
    const [, column, row] = /^(\d{1,4}) ?, ?(\d{1,4})$/.exec(label) ?? /^(\d\d)(\d\d)$/.exec(label) ?? [];
    return column === undefined ? null : [Number(column) - 1, Number(row) - 1];
  }
  const [, first, firstAxis, second, secondAxis] = /^(\d{1,4}) ?([NE]) ?[/,]? ?(\d{1,4}) ?([NE])$/.exec(label) ?? [];
  if (first === undefined || firstAxis === secondAxis) return null;
  const [north, east] = firstAxis === 'N' ? [first, second] : [second, first];
  return [Number(east) - 1, grid.rows - Number(north)];
}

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
  const [, label = '', words = ''] = /^(\S+) ([a-z -]+?)(?: edge| corner| side)?$/i.exec(text.trim()) ?? [];
  const tile = tileNamed(grid, label);
  const side = parseCompass(words);
  return tile !== null && side ? pointIn(grid, tile, side) : null;
}
