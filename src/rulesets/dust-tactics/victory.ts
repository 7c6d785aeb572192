import { tileAt, type Point } from '../../geometry/index.ts';
import {
  holderOf,
  judge,
  opponentOf,
  scoreProspects,
  scoreResult,
  type Objective,
  type Prospects,
  type Result,
  type Seat,
  type Standing,
} from '../../kernel/index.ts';
import type { Battle, Unit } from './state.ts';
import { rangeBetween, SQUARE } from './terrain.ts';
import { placeOf, profileOf } from './units.ts';

/** An objective's radius is counted in squares, as range is. */
export function holderAt(battle: Battle, objective: Objective): string | null {
  const { grid } = battle.board;
  const measure = (a: Point, b: Point) => rangeBetween(grid, tileAt(grid, a), tileAt(grid, b)) * SQUARE;
  return holderOf(objective, battle.units, (unit) => (unit.health > 0 ? placeOf(battle, unit) : null), measure);
}

function objectivesHeld(battle: Battle, side: string): number {
  let held = 0;
  for (const objective of battle.terms.objectives) if (holderAt(battle, objective) === side) held++;
  return held;
}

function standingOf(battle: Battle, side: string, timeIsUp: boolean): Standing {
  const standing = { side, unitsLeft: 0, objectivesHeld: timeIsUp ? objectivesHeld(battle, side) : 0, pointsLost: 0 };
  for (const unit of battle.units) {
    if (unit.side !== side) continue;
    if (unit.health > 0) standing.unitsLeft++;
    else standing.pointsLost += profileOf(battle, unit).points;
  }
  return standing;
}

export function resultOf(battle: Battle, timeIsUp: boolean): Result | null {
  const { sides } = battle.terms;
  return judge([standingOf(battle, sides[0].id, timeIsUp), standingOf(battle, sides[1].id, timeIsUp)], timeIsUp);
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

function prospectsOf(battle: Battle, side: string): Prospects {
  let strength = 0;
  for (const unit of battle.units) if (unit.side === side) strength += worthOf(battle, unit);
  return { strength, objectivesHeld: objectivesHeld(battle, side) };
}

export function score(battle: Battle, side: Seat): number {
  if (battle.result) return scoreResult(battle.result, side);
  const { objectives, rounds } = battle.terms;
  const enemy = prospectsOf(battle, opponentOf(battle.sides, side));
  return scoreProspects(prospectsOf(battle, side), enemy, objectives.length, battle.round / rounds);
}
