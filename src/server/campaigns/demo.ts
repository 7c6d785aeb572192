import type { OrderRow } from '../api/index.ts';
import type { Context } from '../context.ts';
import { storeCampaign } from './transfer.ts';

const DEMO = 'demo';
const LEFT_WITHOUT = 3;

/** Makes the demo campaign unless it is there, and returns its id. A few units are left for the visitor to order. */
export async function ensureDemo(context: Context): Promise<string> {
  if (await context.database.reader.selectFrom('games').select('id').where('id', '=', DEMO).executeTakeFirst())
    return DEMO;
  const prepared = await context.workers.run('prepareCampaign', { source: { bundled: DEMO }, now: context.now() });
  const { pending } = prepared;
  const spared = unitsToSpare(pending.orders);
  pending.orders = pending.orders.filter(({ unit }) => !spared.includes(unit));
  pending.posts = Object.fromEntries(Object.entries(pending.posts).filter(([unit]) => !spared.includes(unit)));
  await storeCampaign(context, DEMO, prepared);
  return DEMO;
}

/** Plain moves of the first side that no other order depends on, spread through its list. */
function unitsToSpare(rows: OrderRow[]): string[] {
  const named = new Set(rows.flatMap(({ order }) => [order?.with, order?.target, ...(order?.others ?? [])]));
  const plain = rows.filter(
    ({ unit, side, order }) =>
      side === rows[0]?.side && order?.type === 'advance' && order.group === undefined && !named.has(unit),
  );
  const stride = Math.ceil(plain.length / LEFT_WITHOUT);
  return plain.filter((_, index) => index % stride === 0).map(({ unit }) => unit);
}
