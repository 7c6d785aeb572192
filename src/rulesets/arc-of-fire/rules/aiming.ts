import { distance } from '../../../geometry/index.ts';
import { counted, isRefusal, listWords, must, refuse, type Refusal } from '../../../kernel/index.ts';
import type { Modifier } from '../events.ts';
import { isHard, placeOf, typeOf, type Battle, type Figure, type Unit } from '../state.ts';
import { armsOf, bandAt, shotsUsed, weaponOf, type Arms, type Band } from './arms.ts';
import { coverAt, HARD, LIGHT, OPEN } from './ground.ts';
import { noted } from './morale.ts';
import { inSight } from './sight.ts';

/** One figure's fire at another, ready to roll. */
export interface Shot {
  unit: Unit;
  firer: Figure;
  enemy: Unit;
  target: Figure;
  weapon: string;
  dice: number;
  factor: number;
}

export const MOVING_TARGET = 'moving target';

export const weaponName = (battle: Battle, id: string): string => weaponOf(battle, id).name?.toLowerCase() ?? id;
export const showInches = (length: number): string => counted(Math.round(length * 100) / 100, 'inch', 'inches');

/** What is added to each die of a shot (AF-8). Its parts go into `working`, if that is given. */
export function modifierOf(battle: Battle, { unit, firer, enemy, target }: Shot, working?: Modifier[]): number {
  const { rules } = battle.setting;
  const cover = coverAt(battle.setting, placeOf(firer), placeOf(target));
  const { armour } = typeOf(battle, enemy);
  let sum = 0;
  if (cover === LIGHT) sum += noted(working, 'light cover', rules.lightCover);
  if (cover === HARD) sum += noted(working, 'hard cover', rules.hardCover);
  if (cover !== OPEN && enemy.mode === 'defence') sum += noted(working, 'Defence mode in cover', rules.defenceInCover);
  if (target.moving && rules.movingTarget) sum += noted(working, MOVING_TARGET, rules.movingTarget);
  if (armour) sum += noted(working, 'armour', -armour);
  if (unit.mode === 'confused') sum += noted(working, 'Confused firer', rules.confusedFirer);
  if (firer.wounded) sum += noted(working, 'wounded firer', rules.woundedFirer);
  return sum;
}

function shotWith(unit: Unit, firer: Figure, enemy: Unit, target: Figure, { weapon, dice, factor }: Band): Shot {
  return { unit, firer, enemy, target, weapon, dice, factor };
}

/** What a figure would fire at another where they stand, unless range, sight or its weapons rule that out. */
function bearing({ setting }: Battle, arms: Arms, firer: Figure, target: Figure, wanted?: string): Band | undefined {
  if (target.out || !target.at || !firer.at) return undefined;
  const band = bandAt(arms, firer, distance(firer.at, target.at), wanted);
  return band && inSight(setting, firer.at, target.at) ? band : undefined;
}

/** The shot between two figures, or null if there is none. */
export function aim(battle: Battle, unit: Unit, firer: Figure, enemy: Unit, target: Figure, wanted?: string) {
  const band = bearing(battle, armsOf(battle, firer, isHard(battle, enemy)), firer, target, wanted);
  return band ? shotWith(unit, firer, enemy, target, band) : null;
}

/** The shot at the first figure of a unit that can be hit, counting on from the one at `start`. */
export function aimAtUnit(
  battle: Battle,
  unit: Unit,
  firer: Figure,
  enemy: Unit,
  start: number,
  wanted?: string,
  hard = isHard(battle, enemy),
) {
  const { figures } = enemy;
  const arms = armsOf(battle, firer, hard);
  for (let step = 0; arms.reach > 0 && step < figures.length; step++) {
    const target = must(figures[(start + step) % figures.length]);
    const band = bearing(battle, arms, firer, target, wanted);
    if (band) return shotWith(unit, firer, enemy, target, band);
  }
  return null;
}

/** Whether any of some figures has a shot at a unit. */
export function canHit(battle: Battle, firers: readonly Figure[], enemy: Unit): boolean {
  const hard = isHard(battle, enemy);
  for (const firer of firers) {
    const arms = armsOf(battle, firer, hard);
    if (arms.reach > 0) for (const target of enemy.figures) if (bearing(battle, arms, firer, target)) return true;
  }
  return false;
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
  const loaded = able.filter((id) => shotsUsed(firer, id) < (weaponOf(battle, id).shots ?? Infinity));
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
