import { refuse, type Refusal } from '../../../kernel/index.ts';
import type { Rules } from '../scenario/data.ts';
import type { Protection } from './defence.ts';
import { writeDice, type DiceNotation } from '../scenario/dice-notation.ts';
import { effectsOn, statOf, totalOf } from '../effects.ts';
import type { Modifier, Working } from '../events.ts';
import type { OrderType } from '../orders/order.ts';
import { profileOf } from '../profile.ts';
import type { Campaign, Unit } from '../state.ts';
import { isAirborne } from '../units.ts';

/** An attacker's half of the arithmetic. */
export interface Fire {
  dice: DiceNotation;
  /** Its FS, for a unit that has one (MC-20). */
  cap: number | null;
  modifiers: Modifier[];
  ap: number;
  apNotes: Modifier[];
  assault: boolean;
  fromTheAir: boolean;
}

/** A unit's attack under an order, or why it has none. */
export function fireOf(campaign: Campaign, unit: Unit, order: OrderType): Fire | Refusal {
  const { damage: dice, health } = profileOf(campaign, unit);
  if (!dice) return refuse('MC-20', `${unit.id} has no weapon.`);
  if (unit.broken.includes('weapon')) return refuse('MC-40', `${unit.id}'s weapon is broken.`);
  if (unit.layer === 'landed') return refuse('MC-61', `${unit.id} has landed, and attacks only from the air.`);
  if (!unit.armed) return refuse('MC-47', `${unit.id} must land and Resupply before it attacks again.`);

  const modifiers = effectsOn(campaign, unit, 'attack');
  if (order === 'skirmish') {
    modifiers.unshift({ label: 'Skirmish', value: campaign.data.rules.skirmishAttack, rule: 'MC-25' });
  }
  return {
    dice,
    cap: health === 'FS' ? unit.health : null,
    modifiers,
    ap: statOf(campaign, unit, 'ap'),
    apNotes: effectsOn(campaign, unit, 'ap').map((note) => ({ ...note, label: `${note.label} (AP)` })),
    assault: order === 'assault',
    fromTheAir: isAirborne(unit),
  };
}

/** Whether an attacker's weapons reach a target's height, and are meant for its kind (MC-17, MC-47). */
export function canEngage(campaign: Campaign, attacker: Unit, target: Unit): boolean {
  const { class: kind, antiAir, interceptor } = profileOf(campaign, attacker);
  if (interceptor) return target.layer !== undefined;
  return !isAirborne(target) || kind === 'aircraft' || antiAir;
}

export interface Outcome {
  attack: number;
  /** On Assault, the half that does damage. */
  half: number;
  damage: number;
  push: number;
}

/** What a roll does (MC-21, MC-22, MC-24). Resolving, choosing targets and working out odds all come here. */
export function outcomeOf(rules: Rules, fire: Fire, { defence, armour }: Protection, roll: number): Outcome {
  const attack = Math.max(0, Math.min(roll, fire.cap ?? roll) + totalOf(fire.modifiers));
  const stopped = defence + Math.max(0, armour - fire.ap);
  if (!fire.assault) return { attack, half: attack, damage: Math.max(0, attack - stopped), push: 0 };

  const afterDefence = rules.assaultSplit === 'after-defence';
  const whole = afterDefence ? Math.max(0, attack - stopped) : attack;
  const half = rules.assaultRounding === 'up' ? Math.ceil(whole / 2) : Math.floor(whole / 2);
  return { attack, half, damage: afterDefence ? half : Math.max(0, half - stopped), push: whole - half };
}

/** The same, with every step shown. */
export function workingOf(rules: Rules, fire: Fire, protection: Protection, faces: number[], roll: number): Working {
  const { attack, half, damage, push } = outcomeOf(rules, fire, protection, roll);
  const working: Working = {
    dice: writeDice(fire.dice),
    faces,
    roll,
    modifiers: fire.modifiers,
    attack,
    defences: protection.defences,
    defence: protection.defence,
    armourNotes: [...protection.armourNotes, ...fire.apNotes],
    armour: protection.armour,
    ap: fire.ap,
    damage,
    push,
  };
  if (fire.cap !== null && roll > fire.cap) working.cappedAt = fire.cap;
  if (fire.assault) working.assault = { half, afterDefence: rules.assaultSplit === 'after-defence' };
  return working;
}

/** FS is lost point for point, but any damage at all takes just one Hit (MC-21). */
export function lossFrom(campaign: Campaign, target: Unit, damage: number): number {
  return profileOf(campaign, target).health === 'FS' ? damage : Math.min(1, damage);
}
