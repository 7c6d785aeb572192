import { centreOf, type Point, type Tile } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { ACTIONS, type Battle, type Profile, type Skill, type Unit, type Weapon } from '../state.ts';

export function findUnit(battle: Battle, id: string | null): Unit | undefined {
  for (const unit of battle.units) if (unit.id === id) return unit;
  return undefined;
}

export const unitOf = (battle: Battle, id: string): Unit => must(findUnit(battle, id), 'a unit');

export const profileOf = (battle: Battle, unit: Unit): Profile => must(battle.types[unit.type], 'a type');

export function weaponOf(battle: Battle, unit: Unit, id: string): Weapon {
  return must(profileOf(battle, unit).weapons[slotOf(battle, unit, id)], 'a weapon');
}

/** A weapon's place in its unit's profile and ammunition, or -1. */
export function slotOf(battle: Battle, unit: Unit, weapon: string): number {
  return profileOf(battle, unit).weapons.findIndex(({ id }) => id === weapon);
}

export const placeOf = (battle: Battle, unit: Unit): Point => centreOf(battle.board.grid, unit.tile);

export function occupantOf(battle: Battle, tile: Tile): Unit | undefined {
  for (const unit of battle.units) if (unit.tile === tile && unit.health > 0) return unit;
  return undefined;
}

export const isEnemy = (unit: Unit, other: Unit): boolean => other.health > 0 && other.side !== unit.side;
export const isFriend = (unit: Unit, other: Unit): boolean =>
  other.health > 0 && other.side === unit.side && other !== unit;

/** How many of these figures are alive. */
export function survivors(unit: Unit, figures: readonly number[]): number {
  const { ranks } = unit;
  const alive = Math.min(unit.health, ranks.length);
  if (figures.length === ranks.length) return alive;
  let count = 0;
  for (const figure of figures) if (ranks.indexOf(figure) < alive) count++;
  return count;
}

export function hasSkill(battle: Battle, unit: Unit, skill: Skill): boolean {
  const figures = profileOf(battle, unit).skills[skill];
  return figures !== undefined && survivors(unit, figures) > 0;
}

/** What each living figure is called, with the one that would be lost last at the front. */
export function livingFigures(battle: Battle, unit: Unit): string[] {
  const { figures } = profileOf(battle, unit);
  return unit.ranks.slice(0, unit.health).map((figure) => must(figures[figure]));
}

/** These three answer for a unit that is about to activate as well as for one that has begun. */
export const actionsOf = (battle: Battle, unit: Unit): number =>
  battle.active === unit.id ? battle.actionsLeft : ACTIONS;
export const hasAttacked = (battle: Battle, unit: Unit): boolean => battle.active === unit.id && battle.attacked;
export const hasUsedFast = (battle: Battle, unit: Unit): boolean => battle.active === unit.id && battle.usedFast;

export function copyUnit(unit: Unit): Unit {
  const { id, side, type, tile, health, ranks, ammunition, activated, usedSkill } = unit;
  return { id, side, type, tile, health, ranks, ammunition, activated, usedSkill };
}
