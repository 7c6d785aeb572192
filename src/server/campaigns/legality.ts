import { lookUp } from '../../kernel/index.ts';
import { reviewFew, type Order, type OrderNote } from '../../rulesets/meta-campaign/index.ts';
import { Declined } from '../failure.ts';
import type { Reader } from '../storage/tables.ts';
import type { OpenCampaign } from './open.ts';
import { readRows } from './order-rows.ts';

/**
 * Refuses illegal orders, each judged on its side's view, and returns the warnings. A join is never refused, because its
 * leader may post later (MC-15): its problem is a warning.
 */
export async function checkOrders(reader: Reader, campaign: OpenCampaign, orders: Order[]): Promise<OrderNote[]> {
  const sideOf = ({ unit }: Order) => lookUp(campaign.state.units, unit)?.side ?? '';
  const problems: OrderNote[] = [];
  const warnings: OrderNote[] = [];
  for (const side of new Set(orders.map(sideOf))) {
    const given = new Map(orders.filter((order) => sideOf(order) === side).map((order) => [order.unit, order]));
    const others = await companions(reader, campaign, side, given);
    const review = reviewFew(campaign.opened.view(side), [...given.values(), ...others]);
    for (const note of review.problems) {
      const order = given.get(note.unit ?? '');
      if (order) (order.type === 'join' ? warnings : problems).push(note);
    }
    warnings.push(...review.warnings.filter(({ unit }) => given.has(unit ?? '')));
  }
  const [first] = problems;
  if (first) throw new Declined('refused', first.reason, { rule: first.rule, problems });
  return warnings;
}

/** The orders that some new ones follow, link by link up to their leaders. */
async function companions(
  reader: Reader,
  campaign: OpenCampaign,
  side: string,
  given: Map<string, Order>,
): Promise<Order[]> {
  const orders = new Map(given);
  const followed = new Set<string>();
  // The loop also visits the orders that it adds.
  for (const { type, with: name } of orders.values()) {
    if (type !== 'join' || name === undefined || followed.has(name)) continue;
    followed.add(name);
    for (const order of await ordersCalled(reader, campaign, side, name)) {
      if (!orders.has(order.unit)) orders.set(order.unit, order);
    }
  }
  return [...orders.values()].filter(({ unit }) => !given.has(unit));
}

/** The order of a side's unit of some name, or else those of its group of that name, pending or standing. */
async function ordersCalled(reader: Reader, campaign: OpenCampaign, side: string, name: string): Promise<Order[]> {
  const { state, opened } = campaign;
  const standing = opened.memo(`standing ${side}`, () =>
    Object.values(state.units).flatMap((unit) => (unit.side === side && unit.health > 0 && unit.standing) || []),
  );
  const isUnit = lookUp(state.units, name)?.side === side;
  const carried = standing.filter(({ unit, group }) =>
    isUnit ? unit === name : group?.toLowerCase() === name.toLowerCase(),
  );
  const rows = await readRows(reader, campaign, isUnit ? { units: [name] } : { side, group: name });
  const isReplaced = ({ unit }: Order) => Boolean(rows.get(unit)?.order ?? rows.get(unit)?.problem);
  return [...[...rows.values()].flatMap(({ order }) => order ?? []), ...carried.filter((order) => !isReplaced(order))];
}
