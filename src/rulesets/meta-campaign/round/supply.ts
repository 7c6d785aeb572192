import { namedIn } from './aid.ts';
import { quarryOf } from '../orders/plan.ts';
import { profileOf } from '../profile.ts';
import { areFriends } from '../sides.ts';
import type { Campaign, Structure, Unit } from '../state.ts';
import { kindOf, structuresThat, usableFrom } from '../structures.ts';
import { carryingOut, fail, unitFinder, type Turn } from './turn.ts';
import { isAirborne, unitNamed, type Placed } from '../units.ts';
import { object, type Objection, type Vetting } from '../orders/vetting.ts';

type Holder = Placed | Structure;

const isLogistics = (campaign: Campaign, unit: Unit) => profileOf(campaign, unit).orders.includes('resupply');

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

  const orders = carryingOut(turn, 'resupply');
  const stores = orders.length > 0 ? structuresThat(state, (kind) => kind.supply) : [];
  for (const [unit, { order }] of orders) {
    const names = namedIn(order);
    const meant = ({ id }: Holder) => names.length === 0 || names.includes(id);
    const friends = unitsNear(unit.at, reach).filter(
      (other) => other !== unit && areFriends(state, unit.side, other.side),
    );
    const near = usableFrom(state, stores, unit.side, unit.at).filter(meant);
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
  for (const [unit] of orders) {
    if (!served.has(unit))
      fail(turn, unit, 'MC-43', `${unit.id} found no Supply to take or give within ${reach} inches.`);
  }
}

/** Moves as much Supply as one has and the other has room for, and says whether that was any. */
function transfer(turn: Turn, from: Holder, to: Holder): boolean {
  const { state } = turn;
  const { rearmCost } = state.data.rules;
  const rearmed = !('kind' in to) && !to.armed && to.layer === 'landed' && from.supply >= rearmCost;
  const capacity = 'kind' in to ? (kindOf(state, to).supply ?? 0) : profileOf(state, to).supply;
  const amount = rearmed ? rearmCost : Math.min(from.supply, capacity - to.supply);
  if (amount <= 0 && !rearmed) return false;

  turn.emit({ type: 'resupplied', unit: to.id, from: from.id, amount, rearmed });
  if ('kind' in from) turn.emit({ type: 'structure-changed', structure: { ...from, supply: from.supply - amount } });
  if ('kind' in to) turn.emit({ type: 'structure-changed', structure: { ...to, supply: to.supply + amount } });
  return true;
}
