import { within } from '../../../geometry/index.ts';
import { counted, listWords, must, refuse, type Refusal } from '../../../kernel/index.ts';
import { signed } from '../../../kernel/phrases.ts';
import type { PowerUse, Strike } from '../commands.ts';
import type { Power } from '../data.ts';
import type { HaloTable } from '../events.ts';
import { characterOf, findCharacter, stanceOf, typeOf, type Character, type Firefight } from '../state.ts';
import { fieldOf } from './field.ts';
import { sees, whyUnseen } from './sight.ts';

const NONE: readonly string[] = [];

export function powersOf(fight: Firefight, character: Character): readonly string[] {
  return typeOf(fight, character).powers ?? NONE;
}

export function powerOf(fight: Firefight, id: string): Power {
  return must(fight.setting.powers[id], 'a power');
}

export function powerName(fight: Firefight, id: string): string {
  return powerOf(fight, id).name ?? id;
}

/** Whether this is a power that helps a friend, and so is rolled against nobody. */
export function isHelp(fight: Firefight, strike: Strike): boolean {
  return strike.type === 'power' && powerOf(fight, strike.power).use !== 'replaces-attack';
}

export function usesLeft(fight: Firefight, character: Character, id: string): number {
  let left = powerOf(fight, id).uses ?? Infinity;
  for (const used of character.used) if (used === id) left--;
  return left;
}

/** The free actions that a character has taken in the activation under way. */
export function freeActionsOf({ active }: Firefight, character: Character): readonly string[] {
  return active?.unit === character.id ? active.freeActions : NONE;
}

export function boostOf(fight: Firefight, character: Character, figure: 'speed' | 'attack'): number {
  let boost = 0;
  for (const id of freeActionsOf(fight, character)) boost += powerOf(fight, id)[figure] ?? 0;
  return boost;
}

/** Whether a character has a power, and may use it again. */
export function checkPowerLeft(fight: Firefight, character: Character, id: string): Refusal | null {
  const own = powersOf(fight, character);
  if (!own.includes(id)) {
    return refuse('HT-14', `${character.id} has no power "${id}". It has ${listWords(own) || 'none at all'}.`);
  }
  if (freeActionsOf(fight, character).includes(id)) {
    return refuse('HT-3', `${character.id} has used ${powerName(fight, id)} in this activation already.`);
  }
  if (usesLeft(fight, character, id) > 0) return null;
  const uses = counted(powerOf(fight, id).uses ?? 0, 'use');
  return refuse('HT-34', `${character.id} has had its ${uses} of ${powerName(fight, id)}.`);
}

function healing(fight: Firefight, power: Power, target: Character): number {
  return Math.min(power.heal ?? 0, typeOf(fight, target).health - target.health);
}

function recharging(fight: Firefight, power: Power, target: Character): number {
  return power.recharge ? (typeOf(fight, target).shield ?? 0) - target.shield : 0;
}

/** A power that only mends is refused where there is nothing to mend. */
export function isOfUse(fight: Firefight, power: Power, target: Character): boolean {
  const onlyMends = (power.heal !== undefined || power.recharge === true) && !power.attack && !power.speed;
  return !onlyMends || healing(fight, power, target) + recharging(fight, power, target) > 0;
}

export function checkHelp(fight: Firefight, user: Character, use: PowerUse): Refusal | null {
  const power = powerOf(fight, use.power);
  const name = powerName(fight, use.power);
  const target = findCharacter(fight, use.target ?? user.id);
  if (target?.side !== user.side) return refuse('HT-34', `${name} helps only its user's own squad.`);
  if (target.health === 0) return refuse('HT-19', `${target.id} is knocked out.`);
  if (target !== user) {
    const field = fieldOf(fight.setting);
    if (!power.range) return refuse('HT-34', `${name} works only on its user.`);
    if (!within(field.measure(user.at, target.at), field.reachOf(power.range))) {
      return refuse('HT-34', `${target.id} is too far away for ${name}, which has a range of ${power.range}.`);
    }
    const stance = stanceOf(user);
    if (!sees(fight, stance, target.at)) return whyUnseen(fight, stance, target.at, target.id, 'HT-21');
  }
  return isOfUse(fight, power, target) ? null : refuse('HT-34', `${name} would do nothing for ${target.id} now.`);
}

export function help(table: HaloTable, user: Character, use: PowerUse): void {
  const fight = table.state;
  const power = powerOf(fight, use.power);
  const target = characterOf(fight, use.target ?? user.id);
  table.emit({
    type: 'power-used',
    unit: user.id,
    power: use.power,
    target: target.id,
    free: power.use === 'free',
    healed: healing(fight, power, target),
    shield: recharging(fight, power, target),
  });
}

/** What a power does, in a few words, from its numbers. */
export function describePower(power: Power): string {
  const parts = [
    { free: 'free action', action: 'action', 'replaces-attack': 'replaces an attack' }[power.use],
    power.range && `range ${power.range}`,
    power.attack && `${signed(power.attack)} Attack`,
    power.speed && `${signed(power.speed)} Speed`,
    power.damage && `${power.damage} damage`,
    power.knockBack && `knocks back ${power.knockBack}`,
    power.token && 'gives an action token',
    power.heal && `heals ${power.heal}`,
    power.recharge && 'restores the shield',
    power.uses && `${counted(power.uses, 'use')} a game`,
  ];
  return parts.filter(Boolean).join(', ');
}
