import { refuse, type Refusal } from '../../../kernel/index.ts';
import { statOf } from '../effects.ts';
import { ORDER_KINDS, type OrderType } from '../order.ts';
import { profileOf, type Profile } from '../profile.ts';
import { editionOf, hasSteps } from '../data/editions.ts';
import type { Campaign, Unit } from '../state.ts';
import { unitNamed } from '../units.ts';
import { whyAway } from '../mission/away.ts';

const WITH_STEPS: Partial<Record<OrderType, { name?: string; rule: string }>> = {
  hold: { rule: 'FC-1' },
  advance: { rule: 'FC-1' },
  maneuver: { name: 'Rush', rule: 'FC-4' },
};

/** An order type's name and rule, as a campaign's edition has them. */
export function kindOfOrder(campaign: Campaign, type: OrderType): (typeof ORDER_KINDS)[OrderType] {
  return hasSteps(campaign) ? { ...ORDER_KINDS[type], ...WITH_STEPS[type] } : ORDER_KINDS[type];
}

/** Whether a unit of this type could ever give an order. */
function suits(profile: Profile, type: OrderType): boolean {
  if (profile.orders.includes(type)) return true;
  switch (type) {
    case 'advance':
    case 'assault':
    case 'hold':
    case 'maneuver':
    case 'special':
      return true;
    case 'crew-repair':
      return profile.health === 'Hits' && profile.class !== 'infantry';
    case 'resupply':
      return profile.supply > 0 || (profile.class === 'aircraft' && profile.damage !== null);
    case 'load':
    case 'unload':
      return profile.capacity > 0 || profile.class === 'infantry';
    case 'land':
    case 'take-off':
    case 'orbit':
    case 'deploy':
      return profile.class === 'aircraft';
    default:
      return false;
  }
}

/** The orders that an aircraft in orbit can give in a campaign's first round, deploying as it does so (MC-46). */
const FROM_ORBIT: readonly OrderType[] = ['advance', 'assault', 'maneuver', 'air-strike', 'land', 'unload'];
const NEEDS_FLIGHT: readonly OrderType[] = ['advance', 'assault', 'maneuver', 'air-strike', 'orbit'];
const NEEDS_WEAPON: readonly OrderType[] = ['bombard', 'defensive-fire', 'air-strike'];

/** Why a unit cannot give an order of this type now, whatever its details; null if it can. */
export function whyNot(campaign: Campaign, unit: Unit, type: OrderType): Refusal | null {
  const { id } = unit;
  const { name, rule, moves } = kindOfOrder(campaign, type);
  const profile = profileOf(campaign, unit);
  if (unit.health === 0) return refuse('MC-5', `${id} is destroyed, and takes no more orders.`);
  const away = whyAway(campaign, unit);
  if (away) return away;
  const { orders, title } = editionOf(campaign);
  if (!orders.includes(type)) return refuse('FC-9', `${name} is not an order in this edition, ${title}.`);
  if (!suits(profile, type))
    return refuse(rule, `${id} (${profile.name}) cannot be ordered to ${name}${onlyFor(type)}.`);
  if (hasSteps(campaign)) {
    // What else stops a unit, a step of its order may put right.
    if (type === 'maneuver' && profile.class === 'aircraft')
      return refuse(rule, `${id} is an aircraft, and only ground units Rush.`);
    const stuck = type !== 'hold' && unit.broken.includes('mobility');
    return stuck ? refuse('FC-16', `${id}'s mobility is broken, so it cannot move until that is repaired.`) : null;
  }
  if (unit.aboard !== undefined && type !== 'unload' && type !== 'hold') {
    return refuse('MC-43', `${id} is aboard ${unit.aboard}, and can do nothing but Unload.`);
  }
  if (type === 'crew-repair' && unit.layer !== undefined && unit.layer !== 'landed') {
    return refuse(rule, `${id}'s crew cannot make repairs ${unit.layer === 'orbit' ? 'in orbit' : 'in flight'}.`);
  }
  const aloft = whyNotAloft(campaign, unit, type);
  if (aloft) return aloft;
  if (unit.broken.includes('mobility') && (moves === 'must' || type === 'take-off' || type === 'orbit')) {
    return refuse('MC-40', `${id}'s mobility is broken, so it cannot move until that is repaired.`);
  }
  if (unit.broken.includes('weapon') && NEEDS_WEAPON.includes(type)) {
    return refuse('MC-40', `${id}'s weapon is broken, so it cannot fire until that is repaired.`);
  }
  if (type === 'air-strike' && !unit.armed)
    return refuse('MC-47', `${id} must land and Resupply before it strikes again.`);
  if (type === 'repair' && unit.supply < campaign.data.rules.repairCost) {
    return refuse('MC-40', `${id} has too little Supply to Repair.`);
  }
  return null;
}

function onlyFor(type: OrderType): string {
  const who: Partial<Record<OrderType, string>> = {
    'dig-in': 'infantry that carry no heavy guns',
    skirmish: 'light vehicles and light mechs',
    bombard: 'artillery',
    'defensive-fire': 'artillery',
    'air-strike': 'bombers',
    construct: 'Engineers',
    repair: 'Engineers',
    aid: 'Medics',
    evasive: 'light vehicles, light mechs and fighters',
    charge: 'units with a melee weapon',
    stealth: 'infantry with stealth',
  };
  return who[type] === undefined ? '' : `, which is for ${who[type]}`;
}

function whyNotAloft(campaign: Campaign, { id, layer }: Unit, type: OrderType): Refusal | null {
  if (layer === 'orbit') {
    const allowed = ['hold', 'deploy', 'special'].includes(type) || (campaign.round === 1 && FROM_ORBIT.includes(type));
    if (allowed) return null;
    return refuse(
      'MC-46',
      type === 'orbit' ? `${id} is already in orbit.` : `${id} is in orbit, and must Deploy first.`,
    );
  }
  if (type === 'deploy') return refuse('MC-46', `${id} is not in orbit, so it cannot Deploy.`);
  if (layer === 'airborne' && type === 'take-off') return refuse('MC-44', `${id} is already airborne.`);
  if (layer === 'landed' && type === 'land') return refuse('MC-44', `${id} has already landed.`);
  if (layer === 'landed' && NEEDS_FLIGHT.includes(type))
    return refuse('MC-44', `${id} has landed, and must Take Off first.`);
  return null;
}

/** Why an order that is legal would do no good. It is followed with a warning, but never offered. */
export function whyInVain({ id, broken }: Unit, type: OrderType): Refusal | null {
  if (type !== 'crew-repair' || broken.length > 0) return null;
  return refuse('MC-39', `${id} has no broken subsystem, and only an Engineer can repair Hits.`);
}

/** The orders that a unit's type can give, each with the reason if it is not on offer just now. */
export function ordersFor(campaign: Campaign, id: string): { type: OrderType; refusal: Refusal | null }[] {
  const unit = unitNamed(campaign, id);
  if (!unit) return [];
  const possible = editionOf(campaign).orders.filter((type) => suits(profileOf(campaign, unit), type));
  return possible.map((type) => ({ type, refusal: whyNot(campaign, unit, type) ?? whyInVain(unit, type) }));
}

/** The inches of movement that an order gives a unit (MC-8, MC-10, MC-46). */
export function budgetOf(campaign: Campaign, unit: Unit, type: OrderType): number {
  const grounded = unit.layer === 'landed' && type !== 'take-off';
  const spentOnDeploying = unit.layer === 'orbit' && campaign.round > 1;
  if (ORDER_KINDS[type].moves === 'no' || unit.broken.includes('mobility') || grounded || spentOnDeploying) return 0;
  const { inchesPerSpeed, maneuverInchesPerSpeed } = campaign.data.rules;
  return statOf(campaign, unit, 'speed') * (type === 'maneuver' ? maneuverInchesPerSpeed : inchesPerSpeed);
}
