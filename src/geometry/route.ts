import TinyQueue from 'tinyqueue';
import { crossings, flanks, type Crossing } from './crossing.ts';
import { centreOf, neighbours, tileAt, type Grid, type Tile } from './grid.ts';
import { distance, type Point } from './point.ts';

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
  const crossed = crossings(ground.grid, from, to);
  if (obstacleAmong(crossed, ground, from, to) !== null) return Infinity;
  let weighted = 0;
  for (const { tile, enter, leave } of crossed) {
    weighted += (leave - enter) * rateIn(ground, tile);
  }
  return weighted * distance(from, to);
}

interface Step {
  tile: Tile;
  point: Point;
  spent: number;
  estimate: number;
  previous: Step | null;
}

/**
 * The waypoints after `from` that lead to `to`: the straight line if it is open, or else the cheapest way round.
 * Null if there is none that costs at most `budget`, or none is found before `search`, which legs may share, runs out of tiles.
 */
export function route(
  ground: Ground,
  from: Point,
  to: Point,
  budget = Infinity,
  search = { tiles: Infinity },
): Point[] | null {
  if (lineCost(ground, from, to) < Infinity) return [to];
  const { grid } = ground;
  const goal = tileAt(grid, to);
  if (ground.cost(goal) === Infinity) return null;

  const start: Step = { tile: tileAt(grid, from), point: from, spent: 0, estimate: 0, previous: null };
  const open = new TinyQueue([start], (a, b) => a.estimate - b.estimate || a.tile - b.tile);
  const best = new Map([[start.tile, 0]]);
  // Going by tile centres is longer than the straightened route will be.
  const allowance = budget * 1.5 + 2 * grid.size;
  for (let step = open.pop(); step && step.estimate <= allowance; step = open.pop()) {
    if (step.tile === goal && step !== start) return straighten(ground, step);
    if (step.spent > (best.get(step.tile) ?? Infinity)) continue;
    if (--search.tiles < 0) return null;
    for (const tile of neighbours(grid, step.tile)) {
      if (ground.cost(tile) === Infinity) continue;
      const point = tile === goal ? to : centreOf(grid, tile);
      const spent = step.spent + lineCost(ground, step.point, point);
      if (spent >= (best.get(tile) ?? Infinity)) continue;
      best.set(tile, spent);
      open.push({ tile, point, spent, estimate: spent + distance(point, to), previous: step });
    }
  }
  return null;
}

/** Drops every waypoint that a straight line passes at no greater cost. */
function straighten(ground: Ground, last: Step): Point[] {
  const waypoints: Point[] = [];
  for (let step = last; step.previous;) {
    waypoints.unshift(step.point);
    let anchor = step.previous;
    while (
      anchor.previous &&
      lineCost(ground, anchor.previous.point, step.point) <= step.spent - anchor.previous.spent + 1e-9
    ) {
      anchor = anchor.previous;
    }
    step = anchor;
  }
  return waypoints;
}
