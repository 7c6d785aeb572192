import { lineCost, type Ground } from './ground.ts';
import type { Point } from './point.ts';
import { Router } from './router.ts';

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
  return lineCost(ground, from, to) < Infinity ? [to] : new Router(ground).wayRound(from, to, budget, search);
}
