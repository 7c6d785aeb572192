import { copy, isRefusal, listWords } from '../../../kernel/index.ts';
import type { Accepted } from './check-order.ts';
import type { Order } from '../order.ts';
import type { Campaign } from '../state.ts';
import { unitNamed } from '../units.ts';
import { object, type Objection, type TypedOrder } from '../orders/vetting.ts';

/** An accepted order, and the group that it is in. A unit that nobody joins is a group of one. */
export interface Member extends Accepted {
  group: Group;
}

export interface Group {
  name: string;
  /** In the order that they were settled: each after the unit that it follows. */
  members: string[];
}

/**
 * Settles one side's orders into groups (MC-14, MC-15). `orders` are in order of id, and `check` vets an order once its type
 * is known. Leaders are settled first, so the order of posting cannot matter.
 */
export function formGroups(
  view: Campaign,
  orders: readonly Order[],
  check: (order: TypedOrder) => Accepted | Objection,
): Map<string, Member | Objection> {
  const settled = new Map<string, Member | Objection>();
  const enlist = (order: TypedOrder, groupFor: (accepted: TypedOrder) => Group) => {
    const verdict = check(order);
    if (isRefusal(verdict)) return void settled.set(order.unit, verdict);
    const group = groupFor(verdict.order);
    group.members.push(order.unit);
    settled.set(order.unit, { order: verdict.order, warnings: verdict.warnings, group });
  };

  // Units that use one name but give different orders are different groups.
  const named = new Map<string, Map<string, Group>>();
  const groupOf = ({ unit, group: name, type, path, at }: TypedOrder): Group => {
    if (name === undefined) return { name: unit, members: [] };
    const variants = named.get(name.toLowerCase()) ?? new Map<string, Group>();
    const variant = JSON.stringify([type, path?.at(-1), at]);
    const group = variants.get(variant) ?? { name, members: [] };
    named.set(name.toLowerCase(), variants.set(variant, group));
    return group;
  };
  for (const order of orders) if (order.type !== 'join') enlist(order as TypedOrder, groupOf);

  const leaderOf = ({ unit, with: name = '' }: Order): string | Objection => {
    if (unitNamed(view, name)?.side === view.viewer) return name;
    const leaders = [...(named.get(name.toLowerCase())?.values() ?? [])].flatMap(({ members }) => members.slice(0, 1));
    if (leaders.length > 1) {
      const readings = leaders.map((leader): Order => ({ unit, type: 'join', with: leader }));
      return object('MC-15', `The group "${name}" has more than one order: those of ${listWords(leaders)}.`, readings);
    }
    return (
      leaders[0] ?? object('MC-15', `${unit} joins "${name}", but its side has no such unit, or group with an order.`)
    );
  };

  const joins = new Map(orders.filter(({ type }) => type === 'join').map((order) => [order.unit, order]));
  for (const first of joins.values()) {
    for (const { order, leader, circular } of chainFrom(first, joins, settled, leaderOf).reverse()) {
      const lead = typeof leader === 'string' ? settled.get(leader) : leader;
      if (circular) {
        settled.set(order.unit, object('MC-15', `${order.unit} is in a circle of units that each follow the next.`));
      } else if (lead && !isRefusal(lead)) {
        enlist(joined(order, lead.order), () => lead.group);
        blameTheJoin(settled, order, lead);
      } else {
        const leaderless = `${order.unit} joins ${order.with ?? ''}, which has no accepted order.`;
        settled.set(order.unit, typeof leader === 'string' ? object('MC-15', leaderless) : leader);
      }
    }
  }
  return settled;
}

interface Link {
  order: Order;
  leader: string | Objection;
  circular?: boolean;
}

/** A joiner, the joiner that it follows, and so on, up to one whose leader is settled or who closes a circle. */
function chainFrom(
  first: Order,
  joins: ReadonlyMap<string, Order>,
  settled: ReadonlyMap<string, unknown>,
  leaderOf: (order: Order) => string | Objection,
): Link[] {
  const chain: Link[] = [];
  const places = new Map<string, number>();
  for (let order: Order | undefined = first; order && !settled.has(order.unit);) {
    const repeat = places.get(order.unit);
    if (repeat !== undefined) return chain.map((link, place) => ({ ...link, circular: place >= repeat }));
    places.set(order.unit, chain.length);
    const leader = leaderOf(order);
    chain.push({ order, leader });
    order = typeof leader === 'string' ? joins.get(leader) : undefined;
  }
  return chain;
}

/** The leader's order as a joiner's own. What is personal to the leader stays behind. */
function joined(join: Order, lead: TypedOrder): TypedOrder {
  const shared = { ...lead };
  delete shared.rp;
  delete shared.standing;
  delete shared.group;
  if (lead.steps) {
    // Of a leader's steps it shares the moves and the digging in, and then takes its own actions.
    const steps = [
      ...lead.steps.filter(({ action }) => action === 'move' || action === 'dig-in'),
      ...(join.steps ?? []).filter(({ action }) => action !== 'move'),
    ];
    const { type, path, facing, target } = lead;
    return copy({ facing, target, ...join, type, path, steps });
  }
  return { ...shared, ...join, type: lead.type, ...(lead.path && { path: lead.path }) };
}

function blameTheJoin(settled: Map<string, Member | Objection>, { unit }: Order, lead: Member): void {
  const verdict = settled.get(unit);
  if (!isRefusal(verdict)) return;
  settled.set(unit, { ...verdict, rule: 'MC-15', reason: `${unit} cannot join ${lead.order.unit}. ${verdict.reason}` });
}
