import { columnOf, rowOf, tileAt, type Grid, type Tile } from './grid.ts';
import { GRAZE, hexAt, leavingHex } from './hex.ts';
import { distance, type Point } from './point.ts';
import { SquareWalk } from './square-walk.ts';

/** A stretch of a line inside one tile, as fractions of the line from 0 to 1. */
export interface Crossing {
  tile: Tile;
  enter: number;
  leave: number;
}

/** The tiles that a straight line runs through, in order. A line through an exact corner skips the tiles that it only touches. */
export function crossings(grid: Grid, from: Point, to: Point): Crossing[] {
  if (grid.shape !== 'hex') return squareCrossings(grid, from, to);
  const length = distance(from, to);
  if (length <= GRAZE) return [{ tile: tileAt(grid, from), enter: 0, leave: 1 }];
  return hexCrossings(grid, from, to, GRAZE / length);
}

const hexAlong = (grid: Grid, from: Point, to: Point, part: number) =>
  hexAt(grid, from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part);

function hexCrossings(grid: Grid, from: Point, to: Point, nudge: number): Crossing[] {
  const found: Crossing[] = [];
  for (let enter = 0; enter < 1 - nudge;) {
    const tile = hexAlong(grid, from, to, enter + nudge);
    const leave = Math.min(1, Math.max(enter + nudge, leavingHex(grid, tile, from, to)));
    found.push({ tile, enter, leave });
    enter = leave;
  }
  return found;
}

function squareCrossings(grid: Grid, from: Point, to: Point): Crossing[] {
  const found: Crossing[] = [];
  const walk = new SquareWalk(grid, from, to);
  while (walk.step()) found.push({ tile: walk.tile, enter: walk.enter, leave: walk.leave });
  return found;
}

/** The two squares on either side of a diagonal step from one square to the next, or null for any other step. */
export function flanks(grid: Grid, from: Tile, to: Tile): [Tile, Tile] | null {
  if (grid.shape === 'hex') return null;
  const across = columnOf(grid, to) - columnOf(grid, from);
  return across !== 0 && rowOf(grid, to) !== rowOf(grid, from) ? [from + across, to - across] : null;
}

/**
 * Whether no blocking tile lies between two points. The tiles that they stand in never block, and an exact corner blocks only
 * if both its sides do. The line is always walked from the same end, so that sight is the same both ways.
 */
export function clearSight(grid: Grid, a: Point, b: Point, blocks: (tile: Tile) => boolean): boolean {
  const forwards = a[0] < b[0] || (a[0] === b[0] && a[1] <= b[1]);
  const from = forwards ? a : b;
  const to = forwards ? b : a;
  const first = tileAt(grid, from);
  const last = tileAt(grid, to);
  if (grid.shape === 'hex') return clearOverHexes(grid, from, to, first, last, blocks);
  let previous: Tile | undefined;
  for (const walk = new SquareWalk(grid, from, to); walk.step();) {
    const { tile } = walk;
    if (tile !== first && tile !== last && blocks(tile)) return false;
    if (previous !== undefined && flanks(grid, previous, tile)?.every(blocks)) return false;
    previous = tile;
  }
  return true;
}

/** A large round tries tens of thousands of lines, so this walks as `crossings` does but keeps nothing, and stops when it knows. */
function clearOverHexes(
  grid: Grid,
  from: Point,
  to: Point,
  first: Tile,
  last: Tile,
  blocks: (tile: Tile) => boolean,
): boolean {
  const nudge = GRAZE / distance(from, to);
  for (let enter = 0; enter < 1 - nudge;) {
    const tile = hexAlong(grid, from, to, enter + nudge);
    if (tile === last) break;
    if (tile !== first && blocks(tile)) return false;
    enter = Math.max(enter + nudge, leavingHex(grid, tile, from, to));
  }
  return true;
}
