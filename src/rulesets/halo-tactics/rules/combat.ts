import { distance, within, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import type { Strike } from '../commands.ts';
import type { Attacked, HaloTable, Modifier } from '../events.ts';
import { characterOf, figuresOf, typeOf, type Character, type Firefight, type Midway } from '../state.ts';
import { hurt } from './damage.ts';
import { BASE, fieldOf, snap } from './field.ts';
import { caughtBy } from './grenades.ts';
import { knockBack } from './knock-back.ts';
import { freeActionsOf, powerName, powerOf } from './powers.ts';
import { giveToken } from './pushing.ts';
import { lenderTo } from './shared-attack.ts';

export const CRITICAL = 12;
export const FUMBLE = 2;

/** What an attack is made straight after, if that costs it Attack. */
export type Haste = 'long move' | 'door' | null;

export interface Victim {
  character: Character;
  defense: number;
  cover: number;
  damage: number;
  knockBack: number;
}

/** An attack, worked out up to the roll. Resolving it and its odds both start from this. */
export interface AimedAttack {
  attacker: Character;
  with: Strike['type'];
  power: string | null;
  at: Point;
  /** What victims are knocked away from. */
  source: Point;
  attack: number;
  /** The friend whose Attack that is, if not the attacker's own. */
  lender: Character | null;
  modifiers: Modifier[];
  victims: Victim[];
}

export function hasteAfter(fight: Firefight, moved: number): Haste {
  return within(moved, fight.setting.rules.shortMove) ? null : 'long move';
}

/** A bot may judge cover `roughly`, which is quicker on an open table. */
export function takeAim(
  fight: Firefight,
  stance: Midway,
  strike: Strike,
  haste: Haste,
  roughly?: 'roughly',
): AimedAttack {
  const attacker = stance.character;
  const power = strike.type === 'power' ? strike.power : null;
  const lender = lenderTo(fight, stance);
  const attack = figuresOf(fight, lender ?? attacker).attack;
  const modifiers = modifiersOf(fight, attacker, power, haste);
  if (strike.type === 'grenade') {
    const at = snap(fight.setting.board.grid, strike.at);
    const victims = caughtBy(fight, stance, at).map((character) => blastVictim(fight, stance, at, character));
    return { attacker, with: strike.type, power, at, source: at, attack, lender, modifiers, victims };
  }
  const target = characterOf(fight, must(strike.target, 'a target'));
  const effect = power === null ? null : powerOf(fight, power);
  const victim = victimOf(fight, target, stance.at, target.at, roughly);
  victim.damage = effect ? (effect.damage ?? 0) : figuresOf(fight, attacker).damage;
  victim.knockBack = effect?.knockBack ?? 0;
  return {
    attacker,
    with: strike.type,
    power,
    at: target.at,
    source: stance.at,
    attack,
    lender,
    modifiers,
    victims: [victim],
  };
}

function victimOf(fight: Firefight, character: Character, from: Point, to: Point, roughly?: 'roughly'): Victim {
  const field = fieldOf(fight.setting);
  const hindered = roughly ? field.looksHindered(from, to) : field.isHindered(from, to);
  const cover = hindered ? fight.setting.rules.cover : 0;
  return { character, defense: figuresOf(fight, character).defense, cover, damage: 0, knockBack: 0 };
}

function blastVictim(fight: Firefight, stance: Midway, at: Point, character: Character): Victim {
  const { rules } = fight.setting;
  const place = character === stance.character ? stance.at : character.at;
  const atCentre = distance(at, place) <= BASE / 2;
  const victim = victimOf(fight, character, at, place);
  victim.damage = atCentre ? rules.grenadeCentreDamage : rules.grenadeDamage;
  victim.knockBack = atCentre ? 0 : rules.grenadeKnockBack;
  return victim;
}

function modifiersOf(fight: Firefight, attacker: Character, power: string | null, haste: Haste): Modifier[] {
  const modifiers: Modifier[] = [];
  const change = fight.setting.rules.hastyAttack;
  if (haste === 'long move') modifiers.push({ label: 'after a long move', change, rule: 'HT-8' });
  if (haste === 'door') modifiers.push({ label: 'after opening a door', change, rule: 'HT-12' });
  const helping = freeActionsOf(fight, attacker);
  for (const id of power === null ? helping : helping.concat(power)) {
    const bonus = powerOf(fight, id).attack;
    if (bonus) modifiers.push({ label: `for ${powerName(fight, id)}`, change: bonus, rule: 'HT-34' });
  }
  return modifiers;
}

export function attackOf({ attack, modifiers }: Pick<AimedAttack, 'attack' | 'modifiers'>): number {
  let total = attack;
  for (const { change } of modifiers) total += change;
  return total;
}

export function hits(aim: AimedAttack, victim: Victim, roll: number): boolean {
  return roll === CRITICAL || (roll !== FUMBLE && roll + attackOf(aim) >= victim.defense + victim.cover);
}

/** The chance of rolling at least each total on two dice. */
const AT_LEAST = [36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1].map((ways) => ways / 36);

export function hitChance(aim: AimedAttack, victim: Victim): number {
  const needed = victim.defense + victim.cover - attackOf(aim);
  return AT_LEAST[Math.max(FUMBLE + 1, Math.min(CRITICAL, needed))] ?? 0;
}

/** The damage that a roll of 2d6 deals, before any shield. */
export function damageFrom(fight: Firefight, aim: AimedAttack, victim: Victim, roll: number): number {
  if (!hits(aim, victim, roll)) return 0;
  return victim.damage + (roll === CRITICAL ? fight.setting.rules.criticalDamage : 0);
}

export function concentrates(fight: Firefight, aim: AimedAttack): boolean {
  return aim.with === 'attack' && typeOf(fight, aim.attacker).concentratedFire === true;
}

/** The same shot again, if the first earned it. `target` is as the first has left it, and so may now be wounded (HT-38). */
export function furtherShot(
  fight: Firefight,
  aim: AimedAttack,
  dice: readonly number[],
  target: Character,
): AimedAttack | null {
  if (dice[0] !== dice[1] || target.health === 0 || !concentrates(fight, aim)) return null;
  const victim = must(aim.victims[0]);
  if (!hits(aim, victim, totalOf(dice))) return null;
  return { ...aim, victims: [{ ...victim, character: target, defense: figuresOf(fight, target).defense }] };
}

const totalOf = (dice: readonly number[]) => (dice[0] ?? 0) + (dice[1] ?? 0);

export function resolveAttack(table: HaloTable, aim: AimedAttack): void {
  const dice = rollAttack(table, aim, false);
  const target = aim.victims[0]?.character;
  const further = target && furtherShot(table.state, aim, dice, target);
  if (further) rollAttack(table, further, true);
}

/** One roll, which is returned, serves for every victim. Damage comes first, then tokens, then knock back. */
function rollAttack(table: HaloTable, aim: AimedAttack, further: boolean): number[] {
  const fight = table.state;
  const { attacker, victims, power, at, attack, modifiers } = aim;
  const dice = victims.length > 0 ? [table.dice.roll(6, attacker.id), table.dice.roll(6, attacker.id)] : [];
  const roll = totalOf(dice);
  const targets = victims.map((victim) => {
    return { unit: victim.character.id, defense: victim.defense, cover: victim.cover, hit: hits(aim, victim, roll) };
  });
  const unit = attacker.id;
  const event: Attacked = { type: 'attacked', unit, with: aim.with, power, at, dice, attack, modifiers, targets };
  if (aim.lender) event.lender = aim.lender.id;
  if (further) event.further = true;
  table.emit(event);
  if (roll === FUMBLE) hurt(table, attacker, fight.setting.rules.fumbleDamage, 'fumble');

  const flying: Character[] = [];
  let length = 0;
  for (const victim of victims) {
    const { character } = victim;
    if (!hits(aim, victim, roll)) continue;
    hurt(table, character, damageFrom(fight, aim, victim, roll), roll === CRITICAL ? 'critical' : 'attack');
    if (power !== null && powerOf(fight, power).token) giveToken(table, character);
    if (victim.knockBack === 0 || character.health === 0) continue;
    flying.push(character);
    length = victim.knockBack;
  }
  if (length > 0) knockBack(table, aim.source, flying, length);
  return dice;
}
