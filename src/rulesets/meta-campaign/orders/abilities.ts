import { refuse, type Refusal } from '../../../kernel/index.ts';
import { isUsable } from '../equipment.ts';
import { profileOf, setsUp, type Profile } from '../profile.ts';
import { editionOf } from '../data/editions.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import type { Campaign, Unit } from '../state.ts';
import { unitNamed } from '../units.ts';
import { ACTION_KINDS, type ActionType } from '../step.ts';

/** Whether a unit of this type could ever take an action. */
function suits(profile: Profile, action: ActionType): boolean {
  const { orders, class: kind } = profile;
  switch (action) {
    case 'load':
    case 'unload':
      return profile.capacity > 0 || kind !== 'aircraft';
    case 'set-up':
    case 'pack-up':
      return setsUp(profile);
    case 'funnel':
      return orders.includes('bombard');
    case 'heal':
      return orders.includes('aid');
    case 'emplace':
      return orders.includes('construct');
    case 'entrench':
      return profile.role === 'infantry' && orders.includes('dig-in');
    case 'resupply':
      return (
        profile.supply > 0 || profile.weapons.some(({ ammo }) => ammo) || profile.items.some(({ item }) => item.uses)
      );
    case 'supply-drop':
      return orders.includes('resupply') && kind !== 'aircraft';
    case 'rearm':
      return kind === 'aircraft' && !profile.vtol && profile.damage !== null;
    case 'land':
    case 'take-off':
    case 'orbit':
    case 'deploy':
      return kind === 'aircraft';
    case 'fight-fire':
      return profile.tags.includes('orbital') || kind === 'infantry';
    case 'use':
      return profile.items.some(({ item }) => isUsable(item)) || profile.weapons.some(({ ammo }) => ammo);
    case 'special':
      return true;
    default:
      return orders.includes(action);
  }
}

export const WHILE_ABOARD: readonly ActionType[] = ['unload', 'fight-fire', 'special'];

/** Why a unit, as it stands at some step of its order, cannot take an action whatever the details; null if it can. */
export function whyNotAct(campaign: Campaign, unit: Unit, action: ActionType): Refusal | null {
  const { id, layer } = unit;
  const { name, rule } = ACTION_KINDS[action];
  const profile = profileOf(campaign, unit);
  const unless = (holds: unknown, reason: string) => (holds ? null : refuse(rule, `${id} ${reason}.`));
  const affords = (cost: number) => unless(unit.supply >= cost, `has too little Supply to ${name}`);
  if (!suits(profile, action)) return refuse(rule, `${id} (${profile.name}) cannot be ordered to ${name}.`);
  if (unit.aboard !== undefined && !WHILE_ABOARD.includes(action)) {
    return refuse('FC-26', `${id} is aboard ${unit.aboard}, and must Unload before it can ${name}.`);
  }
  if (layer === 'orbit' && action !== 'deploy' && (action === 'unload' || !WHILE_ABOARD.includes(action))) {
    return refuse('FC-28', `${id} is in orbit, and must Deploy before it can ${name}.`);
  }

  switch (action) {
    case 'set-up':
      return unless(!unit.deployed, 'is already set up');
    case 'pack-up':
      return unless(unit.deployed, 'is not set up');
    case 'bombard':
    case 'funnel':
      return (
        unless(!unit.broken.includes('weapon'), 'cannot fire until its weapon is repaired') ??
        affords(mechanismsOf(campaign).gunSupply) ??
        (unit.deployed ? null : refuse('FC-23', `${id} must Set Up before it can ${name}.`))
      );
    case 'heal':
      return affords(1);
    case 'repair':
      return affords(campaign.data.rules.repairCost);
    case 'rearm':
      return unless(layer === 'landed', 'must Land before it can Rearm');
    case 'land':
      return unless(layer === 'airborne', 'has already landed');
    case 'take-off':
      return (
        unless(layer === 'landed', 'is already airborne') ?? unless(!unit.broken.includes('mobility'), 'cannot move')
      );
    case 'orbit':
      return unless(layer === 'airborne', 'has landed, and must Take Off first');
    case 'deploy':
      return unless(layer === 'orbit', 'is not in orbit, so it cannot Deploy');
    case 'fight-fire':
      return unless((unitNamed(campaign, unit.aboard) ?? unit).fires, 'has no fire to fight');
    default:
      return null;
  }
}

/**
 * The actions that a unit's type and equipment give it, each with the reason if it cannot be the first step of its order.
 * None where orders have no steps. `ordersFor` gives its order types.
 */
export function actionsFor(campaign: Campaign, id: string): { action: ActionType; refusal: Refusal | null }[] {
  const unit = unitNamed(campaign, id);
  if (!unit) return [];
  const profile = profileOf(campaign, unit);
  // Any infantry could crew an orbital, but only those aboard one need be offered its fires.
  const idle = (action: ActionType) =>
    action === 'fight-fire' && !profileOf(campaign, unitNamed(campaign, unit.aboard) ?? unit).tags.includes('orbital');
  return editionOf(campaign)
    .actions.filter((action) => suits(profile, action) && !idle(action))
    .map((action) => ({ action, refusal: whyNotAct(campaign, unit, action) }));
}
