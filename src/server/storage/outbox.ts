import { z } from 'zod';
import type { Narrated } from '../../rulesets/meta-campaign/index.ts';
import { jsonColumn, outlined } from './codec.ts';
import { advance } from './feeds.ts';
import type { Reader, Writer } from './tables.ts';

const round = z.int();
const notificationSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['published', 'rolled-back']), round, attempt: z.int() }),
  z.object({ type: z.literal('deadline-set'), round, deadline: z.string() }),
  z.object({ type: z.literal('deadline-passed'), round }),
  // One told while orders are open. A reader with no battlegroup is a whole side
  z.object({
    type: z.literal('story'),
    round,
    story: outlined<Narrated>({ text: z.string() }),
    readers: z.array(z.object({ side: z.string(), battlegroup: z.string().nullable() })),
  }),
]);
/** Something for the world outside to hear of. */
export type Notification = z.infer<typeof notificationSchema>;

const queued = jsonColumn('outbox.data', notificationSchema.and(z.object({ queuedAt: z.string() })));

/** `id` counts up within a game. */
export interface OutboxKey {
  game: string;
  id: number;
}

/** Queues a notification in the transaction that makes it true. */
export async function queue(writer: Writer, game: string, notification: Notification, now: string): Promise<void> {
  const id = await advance(writer, game, '@outbox');
  const data = queued.write({ ...notification, queuedAt: now });
  await writer.insertInto('outbox').values({ game, id, data, attempts: 0, due_at: now }).execute();
}

/** Each game's oldest. */
export function firstNotifications(reader: Reader): Promise<OutboxKey[]> {
  const firsts = reader.selectFrom('outbox').select((row) => ['game', row.fn.min('id').as('id')]);
  return firsts.groupBy('game').execute();
}

const update = (reader: Reader, key: OutboxKey) => reader.updateTable('outbox').where((row) => row.and(key));

/** Takes a notification until some time, if it is due. */
export async function leaseNotification(reader: Reader, key: OutboxKey, now: string, until: string) {
  const leased = await update(reader, key)
    .set((row) => ({ due_at: until, attempts: row('attempts', '+', 1) }))
    .where('due_at', '<=', now)
    .returning(['data', 'attempts'])
    .executeTakeFirst();
  // One that is damaged fails as a delivery does, so that other games' go on.
  return leased && { attempts: leased.attempts, open: () => queued.read(leased.data) };
}

export async function postponeNotification(reader: Reader, key: OutboxKey, until: string): Promise<void> {
  await update(reader, key).set({ due_at: until }).execute();
}

export async function deleteNotification(reader: Reader, { game, id }: OutboxKey): Promise<void> {
  await reader.deleteFrom('outbox').where('game', '=', game).where('id', '=', id).execute();
}
