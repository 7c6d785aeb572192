import type { Narrated } from '../rulesets/meta-campaign/index.ts';
import type { Context } from './context.ts';
import { advance } from './storage/changes.ts';
import type { Writer } from './storage/tables.ts';

/** Something for the world outside to hear of. */
export type Notification =
  | { type: 'published' | 'rolled-back'; round: number; attempt: number }
  | { type: 'deadline-set'; round: number; deadline: string }
  // One told while orders are open. A reader with no battlegroup is a whole side
  | { type: 'story'; round: number; story: Narrated; readers: { side: string; battlegroup: string | null }[] }
  | { type: 'deadline-passed'; round: number };

/** Sends a notification. If it throws, it is tried again later. `id` counts up within a game. */
export type Courier = (notification: Notification & { game: string; id: number; queuedAt: string }) => Promise<void>;

const LEASE_SECONDS = 300;
const LONGEST_WAIT_SECONDS = 3600;

/** Queues a notification in the transaction that makes it true. */
export async function queue(writer: Writer, game: string, notification: Notification, now: string): Promise<void> {
  const id = await advance(writer, game, '@outbox');
  const data = JSON.stringify({ ...notification, queuedAt: now });
  await writer.insertInto('outbox').values({ game, id, data, attempts: 0, due_at: now }).execute();
}

/**
 * Delivers what is due, each game's in order. A notification is leased to one server, and is given to another only if
 * that one fails or dies while it holds it.
 */
export async function drainOutbox(context: Context, deliver: Courier): Promise<void> {
  const { reader } = context.database;
  const firsts = reader.selectFrom('outbox').select((row) => ['game', row.fn.min('id').as('id')]);
  for (let delivered = true; delivered;) {
    delivered = false;
    for (const first of await firsts.groupBy('game').execute()) {
      if (await deliverOne(context, first, deliver)) delivered = true;
    }
  }
}

async function deliverOne(context: Context, key: { game: string; id: number }, deliver: Courier): Promise<boolean> {
  const { reader } = context.database;
  const after = (seconds: number) => new Date(Date.parse(context.now()) + seconds * 1000).toISOString();
  const update = reader.updateTable('outbox').where((row) => row.and(key));
  const leased = await update
    .set((row) => ({ due_at: after(LEASE_SECONDS), attempts: row('attempts', '+', 1) }))
    .where('due_at', '<=', context.now())
    .returning(['data', 'attempts'])
    .executeTakeFirst();
  if (!leased) return false;
  try {
    await deliver({ ...(JSON.parse(leased.data) as Notification & { queuedAt: string }), ...key });
  } catch (error) {
    await update.set({ due_at: after(Math.min(2 ** leased.attempts, LONGEST_WAIT_SECONDS)) }).execute();
    context.warn(error);
    return false;
  }
  await reader
    .deleteFrom('outbox')
    .where((row) => row.and(key))
    .execute();
  return true;
}
