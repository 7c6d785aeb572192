import { readPosts, type ReadOptions } from '../../campaign/reader/index.ts';
import { copy } from '../../kernel/index.ts';
import type { Campaign, Order } from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow } from '../../server/api/index.ts';

// An amendment is about the deed. What it does not mention, the role-play and the group's name, stays.

export function amended(order: Order, before: Partial<Pick<Order, 'rp' | 'group'>>): Order {
  const leads = order.type !== 'join' && !!order.path?.length;
  const group = order.group ?? (leads ? before.group?.trim() || undefined : undefined);
  return copy({ ...order, group, rp: order.rp ?? (before.rp?.trim() || undefined) });
}

/** A form has fewer fields than this. */
const MOST_FIELDS = 20;

/** The role-play of a unit's order or, if its post gave no order, of that post. */
export function rolePlayOf(
  view: Campaign,
  { unit, order, text }: Pick<OrderRow, 'unit' | 'order' | 'text'>,
  wording: ReadOptions = {},
): string | undefined {
  if (order) return order.rp;
  const lines = text?.split('\n') ?? [];
  const fields = lines.flatMap((line, index) => (line.includes(':') ? index : [])).slice(0, MOST_FIELDS);
  // The reader gives role-play only with an order, so the post's last fields are put under one that is sure to read.
  for (const start of fields) {
    const [said] = readPosts(
      view,
      [`Unit Callsign: ${unit}`, 'Action: Hold', ...lines.slice(start)].join('\n'),
      wording,
    );
    if (said?.order?.rp) return said.order.rp;
  }
  return undefined;
}

/** What withdrawing files for a unit, if it has anything to withdraw. Only another order ends a standing one (MC-5). */
export function withdrawalOf(
  { id: unit, standing }: Campaign['units'][string],
  row: OrderRow | undefined,
): { unit: string; order: Order | null } | undefined {
  if (row?.order ?? row?.problem) return { unit, order: null };
  return standing && { unit, order: { unit, type: 'hold' } };
}
