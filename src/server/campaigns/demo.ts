import { namedIn } from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow } from '../api/index.ts';
import type { Context } from '../context.ts';
import { findGame } from '../storage/games.ts';
import { storeCampaign } from './transfer.ts';

const DEMO = 'demo';
/** The home page lists the newest first. */
const DEMOS = ['demo-v5', DEMO];
const LEFT_WITHOUT = 3;

/** Makes each demo campaign that is not there, and returns the id of the one to start with. */
export async function ensureDemos(context: Context): Promise<string> {
  for (const name of DEMOS) await ensureDemo(context, name);
  return DEMO;
}

/** A few units are left for the visitor to order. */
async function ensureDemo(context: Context, name: string): Promise<void> {
  if (await findGame(context.database.reader, name)) return;
  const prepared = await context.workers.run('prepareCampaign', { source: { bundled: name }, now: context.now() });
  const { pending } = prepared;
  const spared = unitsToSpare(pending.orders);
  pending.orders = pending.orders.filter(({ unit }) => !spared.includes(unit));
  pending.posts = Object.fromEntries(Object.entries(pending.posts).filter(([unit]) => !spared.includes(unit)));
  await storeCampaign(context, name, prepared);
}

/** Plain moves of the first side that no other order depends on, spread through its list. */
function unitsToSpare(rows: OrderRow[]): string[] {
  const parts = rows.flatMap(({ order }) => (order ? [order, ...(order.steps ?? [])] : []));
  const named = new Set([...rows.map(({ order }) => order?.with), ...parts.flatMap(namedIn)]);
  const plain = rows.filter(
    ({ unit, side, order }) =>
      side === rows[0]?.side &&
      order?.type === 'advance' &&
      order.group === undefined &&
      (order.steps ?? []).every(({ action }) => action === 'move') &&
      !named.has(unit),
  );
  const stride = Math.ceil(plain.length / LEFT_WITHOUT);
  return plain.filter((_, index) => index % stride === 0).map(({ unit }) => unit);
}
