import type { Tile } from '../../../geometry/index.ts';
import { callsFrom } from '../rules/artillery.ts';
import { damageOfHit, diceOf } from '../rules/attack.ts';
import { coverFrom } from '../rules/cover.ts';
import { FACES } from '../rules/dice.ts';
import { sees } from '../rules/sight.ts';
import { faultOf, longestRange } from '../rules/targeting.ts';
import { rangeBetween } from '../rules/terrain.ts';
import { hasSkill, isEnemy, profileOf } from '../rules/units.ts';
import { worthOf } from '../rules/victory.ts';
import type { Battle, Unit, Weapon } from '../state.ts';

/** Quick estimates of what fire is worth, in points, for the bots. Exact chances are in odds.ts. */

export function meanDamage(battle: Battle, unit: Unit, from: Tile, weapon: Weapon, target: Unit, sustained = false) {
  const hit = battle.numbers.hitFaces / FACES;
  const once = weapon.sniper && hasSkill(battle, unit, 'spotter') ? 1 - hit : hit;
  const cover = coverFrom(battle, from, weapon, target);
  const unsaved = cover === 'none' ? 1 : cover === 'soft' ? 1 - hit : hit;
  const damage = Math.min(target.health, damageOfHit(battle, weapon, target));
  return diceOf(battle, unit, weapon, target) * (sustained ? once * (2 - once) : once) * unsaved * damage;
}

/** It grows in step with the damage at first, and levels off at all that the target is worth. */
export function worthOfDamage(battle: Battle, target: Unit, mean: number): number {
  const share = mean / target.health;
  return (worthOf(battle, target) * share) / Math.sqrt(1 + share * share);
}

/** One shot of each weapon from one square to another, if the target is in sight. */
function worthOfShot(battle: Battle, unit: Unit, from: Tile, target: Unit, at: Tile, artilleryOnly = false): number {
  const range = rangeBetween(battle.board.grid, from, at);
  let mean = 0;
  let slot = -1;
  for (const weapon of profileOf(battle, unit).weapons) {
    slot++;
    if (range > longestRange(weapon) || (artilleryOnly && weapon.range !== 'A')) continue;
    if (faultOf(battle, unit, slot, target, range)) continue;
    if (mean === 0 && !artilleryOnly && !sees(battle, unit, from, at)) return 0;
    mean += meanDamage(battle, unit, from, weapon, target);
  }
  return mean === 0 ? 0 : worthOfDamage(battle, target, mean);
}

export function bestShot(battle: Battle, unit: Unit, from: Tile): number {
  let best = 0;
  for (const target of battle.units) {
    if (isEnemy(unit, target)) best = Math.max(best, worthOfShot(battle, unit, from, target, target.tile));
  }
  return best;
}

export function bestStrike(battle: Battle, observer: Unit, from: Tile): number {
  let best = 0;
  for (const { gun, target } of callsFrom(battle, observer, from)) {
    best = Math.max(best, worthOfShot(battle, gun, gun.tile, target, target.tile, true));
  }
  return best;
}

/** The worst that one enemy could do, from where it stands, to a unit in a square. */
export function threatTo(battle: Battle, unit: Unit, at: Tile): number {
  let worst = 0;
  for (const enemy of battle.units) {
    if (isEnemy(unit, enemy)) worst = Math.max(worst, worthOfShot(battle, enemy, enemy.tile, unit, at));
  }
  return worst;
}
