import { distance, labelAt, tileAt } from '../../../geometry/index.ts';
import { compareIds } from '../../../kernel/index.ts';
import { namedIn } from './aid.ts';
import { Going } from '../ground/going.ts';
import type { Order } from '../order.ts';
import { profileOf } from '../profile.ts';
import { areFriends } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { carryingOut, fail, inReach, orderOf, unitFinder, type Turn } from './turn.ts';
import { isAirborne, isFielded, manifests, unitNamed, type Placed } from '../units.ts';
import { object, type Objection, type Vetting } from '../orders/vetting.ts';
import { isTransport } from '../cargo.ts';

const canRide = (campaign: Campaign, unit: Unit) =>
  profileOf(campaign, unit).class === 'infantry' && !isTransport(campaign, unit);
const canBoard = (campaign: Campaign, transport: Unit) => !isAirborne(transport) || profileOf(campaign, transport).vtol;

/** Either the transport or the passenger gives the order, and may name the other. */
export function checkLoad({ view, unit, order }: Vetting): Objection | null {
  const carries = isTransport(view, unit);
  if (carries && !canBoard(view, unit)) return object('MC-60', `${unit.id} must land before it can Load.`);
  for (const id of namedIn(order)) {
    const other = unitNamed(view, id);
    if (!isFielded(other) || !areFriends(view, unit.side, other.side)) {
      return object('MC-43', `${unit.id}'s side has no unit on the map called ${id}.`);
    }
    if (carries && !canRide(view, other)) return object('MC-43', `${id} is not infantry, so it cannot be carried.`);
    if (!carries && !isTransport(view, other)) return object('MC-43', `${id} carries no passengers.`);
  }
  return null;
}

export function checkUnload({ view, unit, order, end }: Vetting): Objection | null {
  if (!isTransport(view, unit)) {
    return unit.aboard === undefined ? object('MC-43', `${unit.id} is not aboard anything.`) : null;
  }
  const passengers = (manifests(view).get(unit.id) ?? []).map(({ id }) => id);
  if (passengers.length === 0) return object('MC-43', `${unit.id} has no passengers to Unload.`);
  const stranger = namedIn(order).find((id) => !passengers.includes(id));
  if (stranger !== undefined) return object('MC-43', `${stranger} is not aboard ${unit.id}.`);
  if (!order.at || !end || inReach(view, order.at, end)) return null;
  const reason = `${labelAt(view.board.grid, order.at)} is more than ${view.data.rules.reach} inches from where ${unit.id} ends its move.`;
  return object('MC-43', reason, [{ ...order, path: [order.at] }]);
}

/** Passengers get off before others get on, which frees their seats (MC-43, MC-60). */
export function unload(turn: Turn): void {
  const { state } = turn;
  const going = new Going(state);
  for (const [id, passengers] of [...manifests(state, turn.roster())].sort(([a], [b]) => compareIds(a, b))) {
    const transport = unitNamed(state, id);
    for (const passenger of passengers) {
      const order = unloadingOrder(turn, passenger, id);
      if (!order || !transport) continue;
      const at = order.at ?? transport.at;
      const giver = order.unit === id ? transport : passenger;
      if (!at || !transport.at || !inReach(state, at, transport.at)) {
        fail(turn, giver, 'MC-43', `${id} ended too far from the place to Unload ${passenger.id}.`);
      } else if (going.groundFor('infantry').cost(tileAt(state.board.grid, at)) === Infinity) {
        fail(
          turn,
          giver,
          'MC-60',
          `There is no ground for ${passenger.id} to stand on in ${labelAt(state.board.grid, at)}.`,
        );
      } else turn.emit({ type: 'unloaded', unit: passenger.id, transport: id, at, paradrop: isAirborne(transport) });
    }
  }
}

function unloadingOrder({ plans }: Turn, passenger: Unit, transport: string): Order | undefined {
  const own = plans.get(passenger.id);
  if (own?.type === 'unload') return own.order;
  const driver = plans.get(transport);
  if (driver?.type !== 'unload') return undefined;
  const names = namedIn(driver.order);
  return names.length === 0 || names.includes(passenger.id) ? driver.order : undefined;
}

/** Seats go by the passengers' ids, and a passenger that two transports want goes to the first by id. */
export function load(turn: Turn): void {
  const { state } = turn;
  const claims = claimsOf(turn).sort(
    (a, b) => compareIds(a.passenger.id, b.passenger.id) || compareIds(a.transport.id, b.transport.id),
  );
  const taken = new Map([...manifests(state, turn.roster())].map(([id, passengers]) => [id, passengers.length]));
  for (const { passenger, transport, giver, named } of claims) {
    if (passenger.aboard === transport.id) continue;
    const seats = taken.get(transport.id) ?? 0;
    let hitch: string | undefined;
    if (!isFielded(passenger) || !isFielded(transport)) hitch = 'one of them was no longer there';
    else if (!inReach(state, passenger.at, transport.at))
      hitch = `they ended more than ${state.data.rules.reach} inches apart`;
    else if (!canBoard(state, transport)) hitch = 'it had not landed';
    else if (seats >= profileOf(state, transport).capacity) hitch = 'it was full';

    if (hitch === undefined) {
      taken.set(transport.id, seats + 1);
      turn.emit({ type: 'loaded', unit: passenger.id, transport: transport.id });
    } else if (named) fail(turn, giver, 'MC-43', `${passenger.id} did not board ${transport.id}: ${hitch}.`);
  }
}

interface Claim {
  passenger: Unit;
  transport: Unit;
  giver: Unit;
  /** Whether somebody asked for this very pairing, and so should hear if it fails. */
  named: boolean;
}

function claimsOf(turn: Turn): Claim[] {
  const { state } = turn;
  const unitsNear = unitFinder(state);
  // A transport that names nobody takes only those who wait for it, so that no unit is carried off from its own order.
  const waits = (unit: Placed) => canRide(state, unit) && ['hold', 'load'].includes(orderOf(turn, unit));
  return carryingOut(turn, 'load').flatMap(([giver, { order }]): Claim[] => {
    const named = namedIn(order).flatMap((id) => unitNamed(state, id) ?? []);
    const near = unitsNear(giver.at, state.data.rules.reach).filter(({ side }) => areFriends(state, side, giver.side));
    const nearest = near
      .filter((unit) => isTransport(state, unit))
      .sort((a, b) => distance(a.at, giver.at) - distance(b.at, giver.at));
    const carries = isTransport(state, giver);
    const others = named.length > 0 ? named : carries ? near.filter(waits) : nearest.slice(0, 1);
    if (others.length === 0)
      fail(turn, giver, 'MC-43', `${giver.id} found ${carries ? 'nobody waiting' : 'no transport'} in reach to Load.`);
    return others.map((other) =>
      carries
        ? { passenger: other, transport: giver, giver, named: named.length > 0 }
        : { passenger: giver, transport: other, giver, named: true },
    );
  });
}
