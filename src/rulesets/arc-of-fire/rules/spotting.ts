import { distance, SLACK, within, type Point } from '../../../geometry/index.ts';
import { hasId } from '../../../kernel/lists.ts';
import type { ArcTable, Modifier, Test } from '../events.ts';
import { activationOf, classOf, isAlive, leaderOf, placeOf, type Battle, type Figure, type Unit } from '../state.ts';
import { coverAt, HARD, LIGHT, OPEN } from './ground.ts';
import { judgeTest, noted } from './morale.ts';
import { inSight } from './sight.ts';

/** Whether any enemy of `side` can see a point: with `plainly`, near enough and in the open enough to need no test. */
export function isWatched(battle: Battle, side: string, at: Point, plainly: boolean): boolean {
  const { setting } = battle;
  for (const enemy of battle.units) {
    if (enemy.side === side) continue;
    for (const { at: from, out } of enemy.figures) {
      if (out || !from) continue;
      if (plainly && !within(distance(from, at), setting.rules.plainSight)) continue;
      if (plainly && coverAt(setting, from, at) !== OPEN) continue;
      if (inSight(setting, from, at)) return true;
    }
  }
  return false;
}

export function isEnemyWithin(battle: Battle, side: string, at: Point, inches: number): boolean {
  for (const enemy of battle.units) {
    if (enemy.side === side) continue;
    for (const { at: from, out } of enemy.figures) if (from && !out && within(distance(from, at), inches)) return true;
  }
  return false;
}

/** Whether any figure of a unit is watched. */
export function isUnitWatched(battle: Battle, unit: Unit, plainly: boolean, except?: Figure): boolean {
  if (plainly && isFarFromTheEnemy(battle, unit)) return false;
  for (const figure of unit.figures) {
    if (figure !== except && !figure.out && isWatched(battle, unit.side, placeOf(figure), plainly)) return true;
  }
  return false;
}

/** Whether all of a unit is surely beyond plain sight, which one look from its leader mostly settles. */
function isFarFromTheEnemy(battle: Battle, unit: Unit): boolean {
  const centre = leaderOf(unit)?.at;
  if (!centre) return false;
  let spread = 0;
  for (const { at, out } of unit.figures) if (at && !out) spread = Math.max(spread, distance(centre, at));
  return !isEnemyWithin(battle, unit.side, centre, battle.setting.rules.plainSight + spread + SLACK);
}

/** Spots a unit that stands in plain sight, or loses one that nobody can see (AF-15). */
export function reviewUnit(table: ArcTable, unit: Unit): void {
  const leader = leaderOf(unit);
  if (!leader) return;
  if (unit.spotted) {
    if (!isUnitWatched(table.state, unit, false)) table.emit({ type: 'lost', unit: unit.id, at: placeOf(leader) });
  } else if (isUnitWatched(table.state, unit, true)) table.emit({ type: 'spotted', unit: unit.id, how: 'in-the-open' });
}

export function reviewSpotting(table: ArcTable): void {
  for (const unit of table.state.units) reviewUnit(table, unit);
}

/** The same within a turn, when only a unit's own losses, or its enemy's losses or `mover`, can have changed who sees it. */
export function reviewSpottingAgain(table: ArcTable, mover?: Unit): void {
  const { units, setting } = table.state;
  const [first, second] = setting.terms.sides;
  const hasChanged = (side: string) =>
    side === mover?.side || units.some((unit) => unit.bloodied && unit.side === side);
  const firstHas = hasChanged(first.id);
  const secondHas = hasChanged(second.id);
  for (const unit of units)
    if (unit.bloodied || (unit.side === first.id ? secondHas : firstHas)) reviewUnit(table, unit);
}

/** Whether another is a living enemy that a unit has yet to look for in its activation. */
export function isUnsought(battle: Battle, unit: Unit, other: Unit): boolean {
  if (other.spotted || other.side === unit.side || !isAlive(other)) return false;
  const activation = activationOf(battle);
  return activation === null || !hasId(activation.searched, other.id);
}

export const unsought = (battle: Battle, unit: Unit): Unit[] =>
  battle.units.filter((other) => isUnsought(battle, unit, other));

/** What is added to a look at a figure. Its parts go into `working`, if that is given. */
function spottingModifier(
  battle: Battle,
  from: Point,
  target: Unit,
  at: Point,
  moving: boolean,
  working?: Modifier[],
): number {
  const { rules } = battle.setting;
  const steps = Math.ceil((distance(from, at) - SLACK) / rules.spotStep) - 1;
  const cover = coverAt(battle.setting, from, at);
  let sum = 0;
  if (steps > 0) sum += noted(working, 'range', steps * rules.spotPerStep);
  if (cover === LIGHT) sum += noted(working, 'light cover', rules.spotLightCover);
  if (cover === HARD) sum += noted(working, 'hard cover', rules.spotHardCover);
  if (moving) sum += noted(working, 'moving', rules.spotMoving);
  if (classOf(battle, target) === 'vehicle') sum += noted(working, 'vehicle', rules.spotVehicle);
  return sum;
}

/** The test along the best line of sight between two units, or null if there is none. */
function bestLook(battle: Battle, unit: Unit, target: Unit, roll: number, mover?: Figure): Test | null {
  let best: { from: Point; figure: Figure; modifier: number } | undefined;
  for (const { at: from, out } of unit.figures) {
    if (out || !from) continue;
    for (const figure of target.figures) {
      if (figure.out || !inSight(battle.setting, from, placeOf(figure))) continue;
      const modifier = spottingModifier(battle, from, target, placeOf(figure), figure === mover);
      if (!best || modifier > best.modifier) best = { from, figure, modifier };
    }
  }
  if (!best) return null;
  const modifiers: Modifier[] = [];
  spottingModifier(battle, best.from, target, placeOf(best.figure), best.figure === mover, modifiers);
  return judgeTest(battle.setting.rules.tacDie, roll, modifiers, unit.tac);
}

/**
 * A unit looks for another (AF-30). The die is rolled whether or not there is anything to see, so failing tells nothing.
 * A failed look at a `mover` is not even reported, since it would say that something had moved.
 */
export function search(table: ArcTable, unit: Unit, target: Unit, mover?: Figure): boolean {
  const roll = table.dice.roll(table.state.setting.rules.tacDie, unit.id);
  const test = bestLook(table.state, unit, target, roll, mover);
  if (test?.passed) {
    table.emit({ type: 'searched', unit: unit.id, target: target.id, roll, test });
    table.emit({ type: 'spotted', unit: target.id, how: 'test' });
  } else if (!mover) table.emit({ type: 'searched', unit: unit.id, target: target.id, roll });
  return test?.passed ?? false;
}
