import { tileAt, type Point } from '../../../geometry/index.ts';
import { holderOf, type Objective } from '../../../kernel/index.ts';
import { reckonBy } from '../../../skirmish/index.ts';
import type { Battle, Unit } from '../state.ts';
import { rangeBetween, SQUARE } from './terrain.ts';
import { isFielded, placeOf, profileOf } from './units.ts';

/** An objective's radius is counted in squares, as range is. */
export function holderAt(battle: Battle, objective: Objective): string | null {
  const { grid } = battle.board;
  const measure = (a: Point, b: Point) => rangeBetween(grid, tileAt(grid, a), tileAt(grid, b)) * SQUARE;
  return holderOf(objective, battle.units, (unit) => (isFielded(unit) ? placeOf(battle, unit) : null), measure);
}

/** A unit that is barely alive still holds ground and still denies its points. */
const WORTH_OF_LIVING = 0.25;
/** So that a unit which costs nothing is still worth attacking. */
const LEAST_POINTS = 8;

/** What a unit is worth, in points, with this much health. */
export function worthOf(battle: Battle, unit: Unit, health = unit.health): number {
  if (health <= 0) return 0;
  const profile = profileOf(battle, unit);
  return Math.max(LEAST_POINTS, profile.points) * (WORTH_OF_LIVING + ((1 - WORTH_OF_LIVING) * health) / profile.health);
}

/** The ending and the score of a battle with no mission. */
export const { verdict: pitchedVerdict, score: pitchedScore } = reckonBy<Battle, Unit>({
  terms: ({ terms }) => terms,
  pieces: ({ units }) => units,
  holder: holderAt,
  points: (battle, unit) => profileOf(battle, unit).points,
  strength: worthOf,
});
