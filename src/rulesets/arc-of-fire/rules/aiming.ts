import { distance, within } from '../../../geometry/index.ts';
import { counted, isRefusal, listWords, must, refuse, type Refusal } from '../../../kernel/index.ts';
import type { Range, Weapon } from '../data.ts';
import type { Modifier } from '../events.ts';
import { isHard, placeOf, typeOf, type Battle, type Figure, type Unit } from '../state.ts';
import { coverAt, HARD, LIGHT, OPEN } from './ground.ts';
import { inSight } from './sight.ts';

/** One figure's fire at another, ready to roll. */
export interface Shot {
  firer: Figure;
  enemy: Unit;
  target: Figure;
  weapon: string;
  dice: number;
  factor: number;
  modifiers: Modifier[];
}

export const MOVING_TARGET = 'moving target';

export const weaponOf = (battle: Battle, id: string): Weapon => must(battle.setting.weapons[id], 'a weapon');
export const weaponName = (battle: Battle, id: string): string => weaponOf(battle, id).name?.toLowerCase() ?? id;
export const showInches = (length: number): string => counted(Math.round(length * 100) / 100, 'inch', 'inches');

function shotsLeft(battle: Battle, figure: Figure, weapon: string): number {
  let left = weaponOf(battle, weapon).shots ?? Infinity;
  for (const used of figure.spent) if (used === weapon) left--;
  return left;
}

function rangeAt(weapon: Weapon, length: number): Range | undefined {
  for (const range of weapon.ranges) if (within(length, range.upTo)) return range;
  return undefined;
}

/** The weapon that a figure would use at a distance: `wanted`, or its best, keeping limited ones for last (AF-28). */
export function pickWeapon(battle: Battle, figure: Figure, length: number, hard: boolean, wanted?: string) {
  let best: string | null = null;
  let most = -Infinity;
  for (const id of figure.weapons) {
    if (wanted !== undefined && id !== wanted) continue;
    const weapon = weaponOf(battle, id);
    const range = rangeAt(weapon, length);
    const factor = hard ? range?.hard : range?.soft;
    if (!range || factor === undefined || shotsLeft(battle, figure, id) === 0) continue;
    const weight = range.dice * Math.max(1, battle.setting.rules.fireDie + 1 - factor);
    const worth = weapon.shots === undefined ? weight : -1 / weight;
    if (worth <= most) continue;
    best = id;
    most = worth;
  }
  return best;
}

function fireModifiers(battle: Battle, unit: Unit, firer: Figure, enemy: Unit, target: Figure): Modifier[] {
  const { rules } = battle.setting;
  const modifiers: Modifier[] = [];
  const cover = coverAt(battle.setting, placeOf(firer), placeOf(target));
  const { armour } = typeOf(battle, enemy);
  if (cover === LIGHT) modifiers.push({ reason: 'light cover', change: rules.lightCover });
  if (cover === HARD) modifiers.push({ reason: 'hard cover', change: rules.hardCover });
  if (cover !== OPEN && enemy.mode === 'defence') {
    modifiers.push({ reason: 'Defence mode in cover', change: rules.defenceInCover });
  }
  if (target.moving && rules.movingTarget) modifiers.push({ reason: MOVING_TARGET, change: rules.movingTarget });
  if (armour) modifiers.push({ reason: 'armour', change: -armour });
  if (unit.mode === 'confused') modifiers.push({ reason: 'Confused firer', change: rules.confusedFirer });
  if (firer.wounded) modifiers.push({ reason: 'wounded firer', change: rules.woundedFirer });
  return modifiers;
}

/** The shot between two figures where they stand, or null if range, sight or the weapon rules it out. */
export function aim(battle: Battle, unit: Unit, firer: Figure, enemy: Unit, target: Figure, wanted?: string) {
  if (target.out || !target.at || !firer.at) return null;
  const length = distance(firer.at, target.at);
  const hard = isHard(battle, enemy);
  const weapon = pickWeapon(battle, firer, length, hard, wanted);
  if (weapon === null || !inSight(battle.setting, firer.at, target.at)) return null;
  const range = must(rangeAt(weaponOf(battle, weapon), length));
  const modifiers = fireModifiers(battle, unit, firer, enemy, target);
  const factor = must(hard ? range.hard : range.soft);
  return { firer, enemy, target, weapon, dice: range.dice, factor, modifiers } satisfies Shot;
}

/** The inches beyond which none of a figure's weapons harms a hard target, or a soft one. -Infinity if none does at all. */
export function reachOf(battle: Battle, figure: Figure, hard: boolean): number {
  let reach = -Infinity;
  for (const id of figure.weapons) {
    for (const range of weaponOf(battle, id).ranges) {
      if ((hard ? range.hard : range.soft) !== undefined) reach = Math.max(reach, range.upTo);
    }
  }
  return reach;
}

/** The first figure of a unit that can be hit, counting on from the one at `start`. */
export function markIn(battle: Battle, firer: Figure, enemy: Unit, start: number, wanted?: string): Figure | undefined {
  const { figures } = enemy;
  const { at: from } = firer;
  const hard = isHard(battle, enemy);
  const reach = reachOf(battle, firer, hard);
  for (let step = 0; from && reach > 0 && step < figures.length; step++) {
    const target = must(figures[(start + step) % figures.length]);
    if (target.out || !target.at) continue;
    const length = distance(from, target.at);
    if (!within(length, reach) || !inSight(battle.setting, from, target.at)) continue;
    if (pickWeapon(battle, firer, length, hard, wanted) !== null) return target;
  }
  return undefined;
}

/** The shot at that figure. */
export function aimAtUnit(battle: Battle, unit: Unit, firer: Figure, enemy: Unit, start: number, wanted?: string) {
  const target = markIn(battle, firer, enemy, start, wanted);
  return target ? aim(battle, unit, firer, enemy, target, wanted) : null;
}

/** The weapons that could harm a unit at some range, or why there are none. It needs no secret to tell. */
export function armsAgainst(battle: Battle, firer: Figure, enemy: Unit, wanted?: string): string[] | Refusal {
  const carried = firer.weapons.filter((id) => wanted === undefined || id === wanted);
  if (carried.length === 0) return refuse('AF-6', `${firer.id} has no ${wanted ?? 'weapon'}.`);
  const kind = isHard(battle, enemy) ? 'hard' : 'soft';
  const able = carried.filter((id) => weaponOf(battle, id).ranges.some((range) => range[kind] !== undefined));
  if (able.length === 0) {
    return refuse('AF-6', `${enemy.id} is a ${kind} target, and ${firer.id} has no ${kind} factor to use on it.`);
  }
  const loaded = able.filter((id) => shotsLeft(battle, firer, id) > 0);
  if (loaded.length > 0) return loaded;
  return refuse(
    'AF-28',
    `${firer.id} has no ${listWords(
      able.map((id) => weaponName(battle, id)),
      'or',
    )} left.`,
  );
}

/** Why `aim` finds no shot at a figure whose place is known. */
export function whyNoShot(battle: Battle, firer: Figure, enemy: Unit, target: Figure, wanted?: string): Refusal {
  const arms = armsAgainst(battle, firer, enemy, wanted);
  if (isRefusal(arms)) return arms;
  if (target.out) return refuse('AF-7', `${target.id} is already out of the game.`);
  const [from, to] = [placeOf(firer), placeOf(target)];
  if (!inSight(battle.setting, from, to)) return refuse('AF-27', `${firer.id} cannot see ${target.id}.`);
  const names = listWords(arms.map((id) => weaponName(battle, id)));
  const away = showInches(distance(from, to));
  return refuse('AF-6', `${target.id} is ${away} away, out of range for the ${names} of ${firer.id}.`);
}
