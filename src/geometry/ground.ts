import { crossings, flanks, type Crossing } from './crossing.ts';
import { tileAt, type Grid, type Tile } from './grid.ts';
import { distance, type Point } from './point.ts';
import { SquareWalk } from './square-walk.ts';

/** Ground as one mover finds it. */
export interface Ground {
  grid: Grid;
  /** What an inch in this tile costs: 1 in the open, never less, and Infinity where the mover cannot go. */
  cost: (tile: Tile) => number;
  /** Whether something other than terrain, such as a wall, stops a straight step. */
  barred?: (from: Point, to: Point) => boolean;
}

/**
 * How far along a straight line, from 0 to 1, the mover gets before ground that it cannot enter; null if it gets all the way.
 * It may always leave the tile that it starts in, and cannot slip between two closed squares that meet at a corner.
 */
export function firstObstacle(ground: Ground, from: Point, to: Point): number | null {
  return obstacleAmong(crossings(ground.grid, from, to), ground, from, to);
}

function obstacleAmong(crossed: readonly Crossing[], { grid, cost }: Ground, from: Point, to: Point): number | null {
  const closed = (tile: Tile) => cost(tile) === Infinity;
  const start = tileAt(grid, from);
  let previous = start;
  for (const { tile, enter } of crossed) {
    if (tile !== start && (closed(tile) || flanks(grid, previous, tile)?.every(closed))) return enter;
    previous = tile;
  }
  const end = tileAt(grid, to);
  return end !== start && closed(end) ? 1 : null;
}

/** What an inch costs in a tile that the mover is in. One stranded on closed ground climbs out at the open rate. */
export function rateIn(ground: Ground, tile: Tile): number {
  const rate = ground.cost(tile);
  return rate === Infinity ? 1 : rate;
}

/** The movement that a straight line costs, or Infinity if it cannot be walked. */
export function lineCost(ground: Ground, from: Point, to: Point): number {
  if (ground.barred?.(from, to)) return Infinity;
  if (ground.grid.shape !== 'hex') return costOverSquares(ground, from, to);
  const crossed = crossings(ground.grid, from, to);
  if (obstacleAmong(crossed, ground, from, to) !== null) return Infinity;
  let weighted = 0;
  for (const { tile, enter, leave } of crossed) {
    weighted += (leave - enter) * rateIn(ground, tile);
  }
  return weighted * distance(from, to);
}

/** The same in one pass that keeps nothing, since bots on an open table try many lines for each move. */
function costOverSquares({ grid, cost }: Ground, from: Point, to: Point): number {
  const start = tileAt(grid, from);
  const end = tileAt(grid, to);
  if (end !== start && cost(end) === Infinity) return Infinity;
  let previous = start;
  let column = start % grid.columns;
  let weighted = 0;
  for (const walk = new SquareWalk(grid, from, to); walk.step();) {
    const { tile } = walk;
    const rate = cost(tile);
    const across = walk.column - column;
    const diagonal = across !== 0 && tile !== previous + across;
    const squeezed = diagonal && cost(previous + across) === Infinity && cost(tile - across) === Infinity;
    if (tile !== start && (rate === Infinity || squeezed)) return Infinity;
    weighted += (walk.leave - walk.enter) * (rate === Infinity ? 1 : rate);
    previous = tile;
    column = walk.column;
  }
  return weighted * distance(from, to);
}
