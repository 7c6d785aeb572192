import { namedIn } from './aid.ts';
import { quarryOf } from '../orders/plan.ts';
import { profileOf } from '../profile.ts';
import { areFriends } from '../sides.ts';
import type { Campaign, Structure, Unit } from '../state.ts';
import { kindOf, structuresThat, usableFrom } from '../structures.ts';
import { fail, reaches, tasksOf, unitFinder, type Turn } from './turn.ts';
import { isAirborne, isFielded, manifests, unitNamed, unitsOf } from '../units.ts';
import { object, type Objection, type Vetting } from '../orders/vetting.ts';
import { compareIds } from '../../../kernel/index.ts';
import { supplyLimit } from '../cargo.ts';
import type { EventOf } from '../events.ts';
import { hasSteps } from '../data/editions.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import { mustRearm } from './aerospace.ts';

type Holder = Unit | Structure;

export const isLogistics = (campaign: Campaign, unit: Unit): boolean =>
  profileOf(campaign, unit).orders.includes('resupply');

export function checkResupply({ view, unit, order }: Vetting): Objection | null {
  if (isAirborne(unit) && !isLogistics(view, unit) && !profileOf(view, unit).vtol) {
    return object('MC-47', `${unit.id} must land before it can Resupply.`, [{ unit: unit.id, type: 'land' }]);
  }
  const stranger = namedIn(order).find((target) => {
    const side = unitNamed(view, target)?.side ?? unit.side;
    return !quarryOf(view, { ...order, target }) || !areFriends(view, unit.side, side);
  });
  return stranger === undefined ? null : object('MC-43', `${unit.id}'s side has no unit or depot called ${stranger}.`);
}

/**
 * A logistics unit on Resupply fills up the units that it names, or all in reach; any other unit draws for itself, and so does a
 * logistics unit with nobody to serve. Rival claims go by id (MC-43, MC-60).
 */
export function resupply(turn: Turn): void {
  const { state } = turn;
  const { reach } = state.data.rules;
  const unitsNear = unitFinder(state);
  const served = new Set<Holder>();
  const move = (from: Holder, to: Holder) => {
    if (transfer(turn, from, to)) served.add(from).add(to);
  };

  const orders = tasksOf(turn, 'resupply');
  const stores = orders.length > 0 ? structuresThat(state, (kind) => kind.supply) : [];
  for (const task of orders) {
    const { unit, from } = task;
    const names = namedIn(task.details);
    const meant = ({ id }: Holder) => names.length === 0 || names.includes(id);
    const around = task.step
      ? unitsOf(state).filter((other) => isFielded(other) && reaches(turn, task, other))
      : unitsNear(from, reach);
    const friends = around.filter((other) => other !== unit && areFriends(state, unit.side, other.side));
    const near = usableFrom(state, stores, unit.side, from).filter(meant);
    const depots = near.filter((store) => unit.layer !== undefined || !kindOf(state, store).airfield);
    if (isLogistics(state, unit)) {
      const customers = friends.filter((other) => meant(other) && (names.length > 0 || !isLogistics(state, other)));
      for (const customer of [...customers, ...near.filter((store) => !depots.includes(store))]) move(unit, customer);
      // A named depot that is empty is there to be stocked; otherwise depots are drawn on.
      for (const depot of depots) {
        if (names.length > 0 && depot.supply === 0) move(unit, depot);
        else move(depot, unit);
      }
    } else {
      for (const source of [...depots, ...friends.filter((other) => meant(other) && isLogistics(state, other))])
        move(source, unit);
    }
  }
  for (const { unit, step } of orders) {
    if (served.has(unit)) continue;
    if (step && isLogistics(state, unit) && unit.supply === 0)
      fail(turn, unit, 'FC-27', `${unit.id} had no Supply to give, and found none to take within ${reach} inches.`);
    else fail(turn, unit, 'MC-43', `${unit.id} found no Supply to take or give within ${reach} inches.`);
  }
}

/** Moves as much Supply as one has and the other has room for, and says whether that was any. */
export function transfer(turn: Turn, from: Holder, to: Holder): boolean {
  const { state } = turn;
  const delivery =
    'kind' in to
      ? { amount: Math.min(from.supply, (kindOf(state, to).supply ?? 0) - to.supply), rearmed: false }
      : deliveryTo(state, to, from.supply);
  const { amount, rearmed } = delivery;
  if (amount <= 0 && !rearmed) return false;

  turn.emit({ type: 'resupplied', unit: to.id, from: from.id, ...delivery });
  if ('kind' in from) turn.emit({ type: 'structure-changed', structure: { ...from, supply: from.supply - amount } });
  if ('kind' in to) turn.emit({ type: 'structure-changed', structure: { ...to, supply: to.supply + amount } });
  return true;
}

/** What a unit takes of some Supply: a reload for each thing that it has spent (FC-27), and then its fill. */
function deliveryTo(
  campaign: Campaign,
  unit: Unit,
  supply: number,
): Omit<EventOf<'resupplied'>, 'type' | 'unit' | 'from'> {
  const { rearmCost } = campaign.data.rules;
  // Where orders have steps, rearming is the aircraft's own action.
  if (!hasSteps(campaign) && !unit.armed && unit.layer === 'landed' && supply >= rearmCost)
    return { amount: rearmCost, rearmed: true };
  const { cargo, orders } = profileOf(campaign, unit);
  const reloaded = mustRearm(campaign, unit)
    ? []
    : Object.keys(unit.spent ?? {})
        .sort(compareIds)
        .slice(0, supply);
  const left = supply - reloaded.length;
  const room = Math.max(
    0,
    supplyLimit(campaign, unit, (cargo && manifests(campaign).get(unit.id)) ?? []) - unit.supply,
  );
  // One Supply refills all of a medic's own (FC-20).
  const medical = mechanismsOf(campaign).supplyPerFs && orders.includes('aid') && left > 0;
  const gained = medical ? room : Math.min(left, room);
  const amount = reloaded.length + (medical ? Math.min(1, room) : gained);
  return { amount, rearmed: false, ...(gained !== amount && { gained }), ...(reloaded.length > 0 && { reloaded }) };
}
