import { between, closestAlong, distance, legs, roundPoint, within, type Point } from '../../geometry/index.ts';
import { compareIds } from '../../kernel/index.ts';
import { sum } from '../../kernel/lists.ts';
import { hasTag, profileOf } from './profile.ts';
import { mechanismsOf } from './data/mechanisms.ts';
import type { Campaign, Unit } from './state.ts';

/** What fits in a transport: so many units of infantry (MC-43), or for a type with `cargo`, so many slots (FC-26). */

export const isTransport = (campaign: Campaign, unit: Unit): boolean => profileOf(campaign, unit).capacity > 0;

/** Whether a transport takes this kind of unit at all. */
export function takes(campaign: Campaign, transport: Unit, passenger: Unit): boolean {
  const { class: kind, capacity } = profileOf(campaign, passenger);
  if (kind === 'infantry') return capacity === 0;
  return kind === 'vehicle' && passenger.id !== transport.id && profileOf(campaign, transport).cargo?.vehicles === true;
}

/** The slots that some passengers and Supply fill. Squads pool their FS, and one gun on tow fills none. */
export function slotsFilled(campaign: Campaign, transport: Unit, passengers: readonly Unit[], supply: number): number {
  const { cargo } = profileOf(campaign, transport);
  if (!cargo) return passengers.length;
  const isGun = (unit: Unit) => profileOf(campaign, unit).role === 'artillery';
  const towed = hasTag(campaign, transport, 'tows') ? passengers.find(isGun) : undefined;
  const inside = passengers.filter((unit) => unit !== towed);
  const onFoot = inside.filter((unit) => profileOf(campaign, unit).class === 'infantry');
  return (
    Math.ceil(sum(onFoot.map(({ health }) => health)) / cargo.fs) +
    (inside.length - onFoot.length) * mechanismsOf(campaign).vehicleSlots +
    (cargo.supply ? Math.ceil(supply / cargo.supply) : 0)
  );
}

export function hasRoomFor(campaign: Campaign, transport: Unit, passengers: readonly Unit[]): boolean {
  return slotsFilled(campaign, transport, passengers, transport.supply) <= profileOf(campaign, transport).capacity;
}

/** The most Supply that a unit can now be filled to, beside its passengers, or with the hands that it has left (FC-20). */
export function supplyLimit(campaign: Campaign, unit: Unit, passengers: readonly Unit[]): number {
  const { supply, cargo, capacity, role, health } = profileOf(campaign, unit);
  if (cargo?.supply) return Math.min(supply, (capacity - slotsFilled(campaign, unit, passengers, 0)) * cargo.supply);
  const byHand = mechanismsOf(campaign).supplyPerFs && role === 'infantry' && health === 'FS';
  return byHand ? Math.min(supply, unit.health) : supply;
}

/** Which of two units carries the other in a Load or Unload. Of two that could each carry the other, the roomier. */
export function carrierOf(campaign: Campaign, a: Unit, b: Unit): Unit {
  if (a.aboard === b.id || b.aboard === a.id) return a.aboard === b.id ? b : a;
  const room = (unit: Unit, other: Unit) =>
    profileOf(campaign, unit).capacity * (takes(campaign, unit, other) ? 1000 : 1);
  return (room(a, b) - room(b, a) || compareIds(b.id, a.id)) > 0 ? a : b;
}

export function canBeDropped(campaign: Campaign, unit: Unit): boolean {
  return profileOf(campaign, unit).role === 'infantry' || hasTag(campaign, unit, 'paradrop');
}

/**
 * Where cargo is set down: where it is asked for if that is in reach of the carrier, and in a paradrop, the nearest point of the
 * path flown (FC-30). Null if the place is too far.
 */
export function dropPoint(
  { data }: Campaign,
  stand: Point,
  asked: Point | undefined,
  flown?: readonly Point[],
): Point | null {
  if (!asked) return stand;
  const under = legs(flown ?? []).map(([from, to]) => roundPoint(between(from, to, closestAlong(from, to, asked))));
  const [nearest] = under.sort((a, b) => distance(a, asked) - distance(b, asked));
  return within(distance(nearest ?? stand, asked), data.rules.reach) ? (nearest ?? asked) : null;
}
