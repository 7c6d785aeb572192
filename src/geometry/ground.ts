import { crossings, type Crossing } from './crossing.ts';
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
  const { grid, cost } = ground;
  if (grid.shape === 'hex') return obstacleAmong(crossings(grid, from, to), ground, from, to);
  const start = tileAt(grid, from);
  for (const walk = new SquareWalk(grid, from, to); walk.step();) {
    if (walk.tile !== start && (cost(walk.tile) === Infinity || isSqueezed(walk, cost))) return walk.enter;
  }
  return endsShut(ground, start, to) ? 1 : null;
}

function isSqueezed({ tile, previous, across }: SquareWalk, cost: Ground['cost']): boolean {
  const diagonal = across !== 0 && tile !== previous + across;
  return diagonal && cost(previous + across) === Infinity && cost(tile - across) === Infinity;
}

/** A line may end on the very edge of a tile that it never crosses. */
function endsShut({ grid, cost }: Ground, start: Tile, to: Point): boolean {
  const end = tileAt(grid, to);
  return end !== start && cost(end) === Infinity;
}

function obstacleAmong(hexes: readonly Crossing[], ground: Ground, from: Point, to: Point): number | null {
  const start = tileAt(ground.grid, from);
  for (const { tile, enter } of hexes) if (tile !== start && ground.cost(tile) === Infinity) return enter;
  return endsShut(ground, start, to) ? 1 : null;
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
function costOverSquares(ground: Ground, from: Point, to: Point): number {
  const { grid, cost } = ground;
  const start = tileAt(grid, from);
  if (endsShut(ground, start, to)) return Infinity;
  let weighted = 0;
  for (const walk = new SquareWalk(grid, from, to); walk.step();) {
    const rate = cost(walk.tile);
    if (walk.tile !== start && (rate === Infinity || isSqueezed(walk, cost))) return Infinity;
    weighted += (walk.leave - walk.enter) * (rate === Infinity ? 1 : rate);
  }
  return weighted * distance(from, to);
}
