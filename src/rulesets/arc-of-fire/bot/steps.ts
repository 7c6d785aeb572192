import { distance, type Point } from '../../../geometry/index.ts';
import type { Stream } from '../../../kernel/index.ts';
import { allowance, groundFor, towards } from '../rules/movement.ts';
import { placeOf, type Battle, type Figure, type Unit } from '../state.ts';

/** How far to either side of the straight way a unit considers going, for each inch forward. */
export const VEERS = [-0.6, 0.6, -2, 2];
/** Inches each way within which it picks a point at random, to find a way that those miss. */
export const WANDER = 12;
/** The share of a move that the straight way must give, for the others to matter little. */
const FAIR_GOING = 0.9;
const LEAST_STEP = 0.25;

/** Where a figure gets to if it makes straight for a point. Null if that is next to nowhere. */
export function stepOf(battle: Battle, unit: Unit, figure: Figure, aim: Point): Point | null {
  const from = placeOf(figure);
  const budget = allowance(battle, unit, figure);
  const to = budget > 0 ? towards(groundFor(battle, unit), from, aim, budget) : null;
  return to && distance(from, to) >= LEAST_STEP ? to : null;
}

export function goesWell(battle: Battle, unit: Unit, figure: Figure, goal: Point, step: Point | null): boolean {
  const from = placeOf(figure);
  const gone = step ? distance(from, step) : 0;
  return gone >= FAIR_GOING * Math.min(allowance(battle, unit, figure), distance(from, goal));
}

/** The point to make for, to pass to one side of a goal. */
export const veered = (from: Point, goal: Point, veer: number): Point => [
  goal[0] - veer * (goal[1] - from[1]),
  goal[1] + veer * (goal[0] - from[0]),
];

export function somewhereNear([x, y]: Point, inches: number, random: Stream): Point {
  return [x + random.below(2 * inches + 1) - inches, y + random.below(2 * inches + 1) - inches];
}
