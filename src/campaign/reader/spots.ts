import {
  centreIn,
  columnOf,
  COMPASS_STEP,
  compassVector,
  onMap,
  parseLabel,
  pointIn,
  roundPoint,
  rowOf,
  shift,
  tileAt,
  tileIn,
  type Compass,
  type Grid,
  type Point,
} from '../../geometry/index.ts';
import type { Lexeme } from './lexemes.ts';

/** A place as an order names it. `at` is null off the map. */
export interface Spot {
  text: string;
  at: Point | null;
  /** It is a tile as a whole, and not one point in it. */
  whole: boolean;
}

/** A move counted from wherever the unit then is. */
export interface Step {
  text: string;
  way: Compass;
  length: number;
  measure: 'tiles' | 'inches';
}

export function spotOf(grid: Grid, { kind, text }: Lexeme): Spot {
  if (kind === 'point') {
    const [x = 0, y = 0] = text.slice(1, -1).split(',').map(Number);
    return { text, at: onMap(grid, [x, y]) ? roundPoint([x, y]) : null, whole: false };
  }
  const [column, row] = parseLabel(grid, text.replace(/[[\] -]/g, '')) ?? [-1, -1];
  const tile = tileIn(grid, column, row);
  return { text: text.toUpperCase(), at: tile === null ? null : pointIn(grid, tile), whole: true };
}

export function sideOf(grid: Grid, { text, at }: Spot, way: Compass): Spot {
  return { text: `${text} ${way}`, at: at && pointIn(grid, tileAt(grid, at), way), whole: false };
}

/** Hexes lie in columns, so an odd number of them due east or west ends between two. */
export function splitsHexes(grid: Grid, { way, length, measure }: Step): boolean {
  return grid.shape === 'hex' && measure === 'tiles' && (way === 'E' || way === 'W') && length % 2 === 1;
}

export function stepFrom(grid: Grid, from: Point, step: Step): Spot {
  const stride = step.measure === 'inches' ? compassVector(step.way) : tileStride(grid, from, step.way);
  const to = roundPoint(shift(from, stride, step.length));
  return { text: step.text, at: onMap(grid, to) ? to : null, whole: false };
}

/** From a tile to its neighbour, so that two tiles north-east is two diagonal tiles. */
function tileStride(grid: Grid, from: Point, way: Compass): Point {
  const [east, south] = COMPASS_STEP[way];
  if (grid.shape !== 'hex' || east === 0) return [east * grid.size, south * grid.size];
  const tile = tileAt(grid, from);
  const [column, row] = [columnOf(grid, tile), rowOf(grid, tile)];
  return [centreIn(grid, column + east, row)[0] - centreIn(grid, column, row)[0], (south * grid.size) / 2];
}

export function sameTile(grid: Grid, a: Point | null | undefined, b: Point | null | undefined): boolean {
  return !!a && !!b && tileAt(grid, a) === tileAt(grid, b);
}
