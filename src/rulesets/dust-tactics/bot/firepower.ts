import { cardDice, damageOfHit } from '../rules/attack.ts';
import { coverAgainst, takesCover, type Cover } from '../rules/cover.ts';
import { FACES } from '../rules/dice.ts';
import { faultOf } from '../rules/targeting.ts';
import { hasSkill, healthOf, membersOf, profileOf } from '../rules/units.ts';
import { worthOf } from '../rules/victory.ts';
import type { Battle, Unit, Weapon } from '../state.ts';

/** Quick estimates of what fire is worth, in points, for the bots. Exact chances are in odds.ts. */

/** The mean damage of one die, whose misses are thrown again so many times. */
export function meanOfDie(
  battle: Battle,
  firer: Unit,
  weapon: Weapon,
  target: Unit,
  cover: Cover,
  retries = 0,
): number {
  const hit = battle.numbers.hitFaces / FACES;
  const miss = weapon.sniper && hasSkill(battle, firer, 'spotter') ? hit : 1 - hit;
  let missed = miss;
  for (let retry = 0; retry < retries; retry++) missed *= miss;
  const unsaved = cover === 'none' ? 1 : cover === 'soft' ? 1 - hit : hit;
  const damage = damageOfHit(battle, weapon, target) * (weapon.phaser ? hit : 1);
  return (1 - missed) * unsaved * Math.min(healthOf(battle, target), damage);
}

/** It grows in step with the damage at first, and levels off at all that the target and its hero are worth. */
export function worthOfDamage(battle: Battle, target: Unit, mean: number): number {
  let whole = 0;
  for (const member of membersOf(battle, target)) whole += worthOf(battle, member);
  const share = mean / healthOf(battle, target);
  return (whole * share) / Math.sqrt(1 + share * share);
}

/** Where a shot is taken from and what stands in its way, sight aside. */
export interface Shot {
  range: number;
  layers: number;
  roofed: boolean;
  artilleryOnly: boolean;
}

/** One shot of each weapon, by the cards alone: it depends on nothing but the two units' types, figures and ammunition. */
export function worthOfShot(battle: Battle, unit: Unit, target: Unit, shot: Shot): number {
  const layers = takesCover(battle, target) ? shot.layers : 0;
  let mean = 0;
  for (const firer of membersOf(battle, unit)) {
    profileOf(battle, firer).weapons.forEach((weapon, slot) => {
      if ((shot.artilleryOnly && weapon.range !== 'A') || faultOf(battle, firer, slot, target, shot.range)) return;
      const cover = coverAgainst(weapon, layers, shot.roofed);
      mean += cardDice(battle, firer, weapon, target) * meanOfDie(battle, firer, weapon, target, cover);
    });
  }
  return mean === 0 ? 0 : worthOfDamage(battle, target, mean);
}
