import { centreOf, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import {
  ACTIONS,
  OFF_BOARD,
  type Battle,
  type Feat,
  type Profile,
  type Skill,
  type Unit,
  type Weapon,
} from '../state.ts';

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

export const isHero = (profile: Profile): boolean => profile.class === 'infantry' && !profile.squad;

/** The unit that acts and is fired at: a joined hero's squad, or else the unit itself (DT-37). */
export const leaderOf = (battle: Battle, unit: Unit): Unit =>
  unit.squad === undefined ? unit : unitOf(battle, unit.squad);

/** A unit, and then the hero who has joined it. */
export const membersOf = (battle: Battle, unit: Unit): Unit[] =>
  unit.hero === undefined ? [unit] : [unit, unitOf(battle, unit.hero)];

/** The weapons of a unit and its hero. */
export function weaponsOf(battle: Battle, unit: Unit): readonly Weapon[] {
  const { weapons } = profileOf(battle, unit);
  return unit.hero === undefined ? weapons : weapons.concat(profileOf(battle, unitOf(battle, unit.hero)).weapons);
}

/** The health of a unit and its hero. */
export const healthOf = (battle: Battle, unit: Unit): number =>
  unit.hero === undefined ? unit.health : unit.health + unitOf(battle, unit.hero).health;

/** Whether it stands on the board as a unit in its own right. */
export const isFielded = (unit: Unit): boolean =>
  unit.health > 0 && unit.tile !== OFF_BOARD && unit.squad === undefined;

/** Whether it has an activation in this round, used or not. */
export const takesPart = (battle: Battle, unit: Unit): boolean =>
  unit.health > 0 && unit.squad === undefined && (unit.arrival === undefined || unit.arrival.round <= battle.round);

export const isEnemy = (unit: Unit, other: Unit): boolean => other.side !== unit.side && isFielded(other);
export const isFriend = (unit: Unit, other: Unit): boolean =>
  other.side === unit.side && other !== unit && isFielded(other);

/** How many of these figures are alive. */
export function survivors(unit: Unit, figures: readonly number[]): number {
  const { ranks } = unit;
  const alive = Math.min(unit.health, ranks.length);
  if (figures.length === ranks.length) return alive;
  let count = 0;
  for (const figure of figures) if (ranks.indexOf(figure) < alive) count++;
  return count;
}

/** A joined hero has its squad's skills as well as its own (DT-37). */
export function hasSkill(battle: Battle, unit: Unit, skill: Skill): boolean {
  const figures = profileOf(battle, unit).skills[skill];
  if (figures !== undefined && survivors(unit, figures) > 0) return true;
  return unit.squad !== undefined && hasSkill(battle, unitOf(battle, unit.squad), skill);
}

/** Whether a feat of the unit's, or of its squad's, is at work. */
export function isBoosted(battle: Battle, unit: Unit, feat: Feat): boolean {
  if (unit.boosts?.includes(feat)) return true;
  return unit.squad !== undefined && isBoosted(battle, unitOf(battle, unit.squad), feat);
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

/** Every field is named, so that all copies have one shape, which keeps the bots quick. */
export function copyUnit(unit: Unit): Unit {
  return {
    id: unit.id,
    side: unit.side,
    type: unit.type,
    tile: unit.tile,
    health: unit.health,
    ranks: unit.ranks,
    ammunition: unit.ammunition,
    activated: unit.activated,
    usedSkill: unit.usedSkill,
    moved: unit.moved,
    hero: unit.hero,
    squad: unit.squad,
    keep: unit.keep,
    spent: unit.spent,
    boosts: unit.boosts,
    arrival: unit.arrival,
  };
}
