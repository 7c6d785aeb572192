import { refuse, type Dice, type Refusal } from '../../../kernel/index.ts';
import { effectsOn, inchesOfRange, totalOf } from '../effects.ts';
import { spentOf } from '../equipment.ts';
import type { Attacked, Factor, Modifier, Working } from '../events.ts';
import type { OrderType } from '../order.ts';
import { hasTag, profileOf, type Weapon } from '../profile.ts';
import { writeDice, type DiceNotation } from '../data/dice-notation.ts';
import { hasSteps } from '../data/editions.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import type { Campaign, Unit } from '../state.ts';
import { isAirborne } from '../units.ts';
import type { Protection } from './defence.ts';

/** One weapon's half of the arithmetic. */
export interface Fire {
  weapon: Weapon;
  /** Its range. */
  inches: number;
  dice: DiceNotation;
  /** Its FS, for a unit that has one (MC-20). */
  cap: number | null;
  modifiers: Modifier[];
  factors: Factor[];
  ap: number;
  apNotes: Modifier[];
  assault: boolean;
  fromTheAir: boolean;
}

type Figures = Omit<Fire, 'weapon' | 'inches'>;

/** The weapons that a unit attacks with under an order, as listed, or why it has none. `used` is what the order says to use. */
export function firesOf(
  campaign: Campaign,
  unit: Unit,
  order: OrderType,
  used: readonly string[] = [],
): Fire[] | Refusal {
  const { id } = unit;
  const { weapons, health } = profileOf(campaign, unit);
  if (weapons.length === 0) return refuse('MC-20', `${id} has no weapon.`);
  if (unit.broken.includes('weapon'))
    return refuse(hasSteps(campaign) ? 'FC-16' : 'MC-40', `${id}'s weapon is broken.`);
  if (unit.layer === 'landed') return refuse('MC-61', `${id} has landed, and attacks only from the air.`);
  // What an aircraft carries besides has ammunition of its own.
  const ready = weapons.filter((weapon) => (unit.armed || weapon.item) && isReady(campaign, unit, weapon, used));
  if (ready.length === 0) {
    if (unit.armed) return refuse('FC-11', `${id} has no weapon ready to fire.`);
    const [rule, action] = hasSteps(campaign) ? ['FC-29', 'Rearm'] : ['MC-47', 'Resupply'];
    return refuse(rule, `${id} must land and ${action} before it attacks again.`);
  }

  const apNotes = effectsOn(campaign, unit, 'ap').map((note) => ({ ...note, label: `${note.label} (AP)` }));
  return ready.map((weapon) => ({
    weapon,
    inches: inchesOfRange(campaign, unit, weapon.range),
    dice: weapon.dice,
    cap: health === 'FS' ? unit.health : null,
    modifiers: [...ofTheOrder(campaign, order), ...effectsOn(campaign, unit, 'attack')],
    factors: [],
    ap: Math.max(0, weapon.ap + totalOf(apNotes)),
    apNotes,
    assault: order === 'assault',
    fromTheAir: isAirborne(unit),
  }));
}

function ofTheOrder(campaign: Campaign, order: OrderType): Modifier[] {
  if (order === 'skirmish') return [{ label: 'Skirmish', value: campaign.data.rules.skirmishAttack, rule: 'MC-25' }];
  return order === 'evasive' ? [{ label: 'Evasive', value: mechanismsOf(campaign).evasiveAttack, rule: 'FC-5' }] : [];
}

/** What is limited is spent only when the order says so, or if the unit has nothing else (FC-11). */
function isReady(campaign: Campaign, unit: Unit, weapon: Weapon, used: readonly string[]): boolean {
  const { name = '', ammo, when, supply } = weapon;
  if (unit.supply < supply || (when && (unit.deployed ?? false) !== (when === 'set-up'))) return false;
  const cools = weapon.item && profileOf(campaign, unit).items.some(({ item }) => item.name === name && item.cooldown);
  if (ammo === undefined && !cools) return true;
  if (spentOf(unit, name) >= (ammo ?? Infinity) || (unit.ready?.[name] ?? 0) > campaign.round) return false;
  return (
    used.includes(name) || profileOf(campaign, unit).weapons.filter(({ item }) => weapon.item ?? !item).length === 1
  );
}

/** Whether a weapon reaches a target's height, and is meant for its kind (MC-17, MC-47, FC-19, FC-31). */
export function canEngage(campaign: Campaign, attacker: Unit, { targets, range, tags }: Weapon, target: Unit): boolean {
  const { class: kind, antiAir, interceptor } = profileOf(campaign, attacker);
  const level = !isAirborne(target) ? 'ground' : hasTag(campaign, target, 'orbital') ? 'orbital' : 'air';
  if (targets) return targets.includes(level);
  if (interceptor) return target.layer !== undefined;
  if (level === 'orbital' && kind === 'infantry') return false;
  // Claws do not reach what flies over them.
  if (level !== 'ground' && kind !== 'aircraft' && range === 0 && tags.includes('melee')) return false;
  return level === 'ground' || kind === 'aircraft' || antiAir || mechanismsOf(campaign).anyFiresAtAircraft;
}

export function throwDice(source: Dice, { count, faces, fixed }: DiceNotation, who: string): number[] {
  const thrown: number[] = [];
  while (thrown.length < count) thrown.push(fixed ? 1 : source.roll(faces, who));
  return thrown;
}

export interface AttackResult {
  attack: number;
  /** On Assault, the half that does damage. */
  half: number;
  damage: number;
  push: number;
}

/** What a roll does (MC-21, MC-22, MC-24, FC-11). Resolving, choosing targets and working out odds all come here. */
export function outcomeOf(
  campaign: Campaign,
  fire: Figures,
  { defence, armour }: Protection,
  roll: number,
): AttackResult {
  const { rules } = campaign.data;
  const cap = fire.cap ?? Infinity;
  const change = totalOf(fire.modifiers);
  let attack = Math.max(0, rules.capAfterModifiers ? Math.min(roll + change, cap) : Math.min(roll, cap) + change);
  for (const { times } of fire.factors) attack *= times;
  const stopped = defence + Math.max(0, armour - fire.ap);
  if (!fire.assault) return { attack, half: attack, damage: Math.max(0, attack - stopped), push: 0 };

  const afterDefence = rules.assaultSplit === 'after-defence';
  const whole = afterDefence ? Math.max(0, attack - stopped) : attack;
  const half = rules.assaultRounding === 'up' ? Math.ceil(whole / 2) : Math.floor(whole / 2);
  return { attack, half, damage: afterDefence ? half : Math.max(0, half - stopped), push: whole - half };
}

/** The same, with every step shown. */
export function workingOf(
  campaign: Campaign,
  fire: Figures,
  protection: Protection,
  faces: number[],
  roll: number,
): Working {
  const { rules } = campaign.data;
  const { attack, half, damage, push } = outcomeOf(campaign, fire, protection, roll);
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
  if (fire.cap !== null && roll + (rules.capAfterModifiers ? totalOf(fire.modifiers) : 0) > fire.cap) {
    working.cappedAt = fire.cap;
    if (rules.capAfterModifiers) working.cappedLast = true;
  }
  if (fire.factors.length > 0) working.factors = fire.factors;
  if (fire.assault) working.assault = { half, afterDefence: rules.assaultSplit === 'after-defence' };
  return working;
}

/** FS is lost point for point, but any damage at all takes just one Hit (MC-21). A Rush multiplies either (FC-4). */
export function lossOf(
  campaign: Campaign,
  target: Unit,
  damage: number,
  order: OrderType,
): Pick<Attacked, 'loss' | 'rushed'> {
  const loss = profileOf(campaign, target).health === 'FS' ? damage : Math.min(1, damage);
  const times = order === 'maneuver' && loss > 0 ? mechanismsOf(campaign).rushLosses : 1;
  return times > 1 ? { loss: loss * times, rushed: times } : { loss };
}
