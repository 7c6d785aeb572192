import type { ReadOptions } from '../../campaign/reader/index.ts';
import { reviewFew, type Campaign, type Order, type Unit } from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow, QueryRow } from '../../server/api/index.ts';
import { readTyped } from '../orders/typed.ts';

/** The units that a query most likely means: the one that it names, then its author's. */
export function likelyUnits(
  { unit, author, readings }: QueryRow,
  units: readonly Unit[],
  rows: ReadonlyMap<string, OrderRow>,
): Unit[] {
  const isAuthor = (name: string | undefined) => name !== undefined && name.toLowerCase() === author?.toLowerCase();
  const postedBy = (row: OrderRow | undefined) => (row?.source === 'post' ? row.by : undefined);
  return [
    ...new Set([
      ...units.filter(({ id }) => id === unit),
      ...units.filter(({ id }) => readings.some((order) => order.unit === id)),
      ...units.filter(({ id, player }) => isAuthor(player) || isAuthor(postedBy(rows.get(id)))),
    ]),
  ];
}

const CALLSIGN_FIELD = /^.{0,12}call ?sign\b.*$/im;

/** The legal orders that a query would be, were it for this unit. `view` is that of the unit's side. */
export function readingsFor(view: Campaign, query: QueryRow, unit: string, wording: ReadOptions): Order[] {
  const texts = [
    query.text,
    // Whatever it gave for a callsign gives way to this one: in a field, or as its first word.
    `Unit Callsign: ${unit}\n${query.text.replace(CALLSIGN_FIELD, '')}`,
    query.text.replace(/^\S+(?=\s)/, () => unit),
  ];
  const typed = texts.map((text) => readTyped(view, [unit], text, wording));
  const bySureness = [
    query.readings,
    ...typed.map(({ orders }) => orders),
    query.readings.map((order) => ({ ...order, unit })),
    ...typed.map(({ problems }) => problems.flatMap(({ readings = [] }) => readings)),
  ];
  const fits = (order: Order) =>
    order.unit === unit && (order.type === 'join' || reviewFew(view, [order]).plans.length > 0);
  return bySureness.find((orders) => orders.some(fits))?.filter(fits) ?? [];
}
