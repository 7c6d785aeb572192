import { distance, within } from '../../../geometry/index.ts';
import { holderOf, judge, must, type Objective, type Result, type Standing } from '../../../kernel/index.ts';
import { figuresLeft, isAlive, isFit, typeOf, type Battle, type Unit } from '../state.ts';

/** Whether a unit has a figure at an objective that is fit to hold it (AF-24). */
export function standsAt(unit: Unit, { at, radius }: Objective): boolean {
  for (const figure of unit.figures) {
    if (figure.at && isFit(figure) && within(distance(figure.at, at), radius)) return true;
  }
  return false;
}

export function holder(battle: Battle, objective: Objective): string | null {
  return holderOf(objective, battle.units, (unit) => (standsAt(unit, objective) ? objective.at : null));
}

export function objectivesHeld(battle: Battle, side: string): number {
  let held = 0;
  for (const objective of battle.setting.terms.objectives) if (holder(battle, objective) === side) held++;
  return held;
}

function standing(battle: Battle, side: string): Standing {
  const units = battle.units.filter((unit) => unit.side === side);
  const lost = (unit: Unit) => (typeOf(battle, unit).points ?? 0) * (1 - figuresLeft(unit) / unit.figures.length);
  return {
    side,
    unitsLeft: units.filter(isAlive).length,
    objectivesHeld: objectivesHeld(battle, side),
    pointsLost: Math.round(units.reduce((sum, unit) => sum + lost(unit), 0)),
  };
}

function bothSidesStand({ units }: Battle): boolean {
  const first = units.find(isAlive);
  return first !== undefined && units.some((unit) => unit.side !== first.side && isAlive(unit));
}

/** How the game has ended, or null while it goes on (AF-23). */
export function outcome(battle: Battle, timeIsUp: boolean): Result | null {
  if (!timeIsUp && bothSidesStand(battle)) return null;
  const [first, second] = battle.sides.map(({ id }) => standing(battle, id));
  return judge([must(first), must(second)], timeIsUp);
}
