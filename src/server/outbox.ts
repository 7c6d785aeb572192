import type { Context } from './context.ts';
import {
  deleteNotification,
  firstNotifications,
  leaseNotification,
  postponeNotification,
  type Notification,
  type OutboxKey,
} from './storage/outbox.ts';
import { secondsAfter } from './time.ts';

/** Sends a notification. If it throws, it is tried again later. `id` counts up within a game. */
export type Courier = (notification: Notification & { game: string; id: number; queuedAt: string }) => Promise<void>;

const LEASE_SECONDS = 300;
const LONGEST_WAIT_SECONDS = 3600;

/**
 * Delivers what is due, each game's in order. A notification is leased to one server, and is given to another only if
 * that one fails or dies while it holds it.
 */
export async function drainOutbox(context: Context, deliver: Courier): Promise<void> {
  const { reader } = context.database;
  for (let delivered = true; delivered;) {
    delivered = false;
    for (const first of await firstNotifications(reader)) {
      if (await deliverOne(context, first, deliver)) delivered = true;
    }
  }
}

async function deliverOne(context: Context, key: OutboxKey, deliver: Courier): Promise<boolean> {
  const { reader } = context.database;
  const after = (seconds: number) => secondsAfter(context.now(), seconds);
  const leased = await leaseNotification(reader, key, context.now(), after(LEASE_SECONDS));
  if (!leased) return false;
  try {
    await deliver({ ...leased.open(), ...key });
  } catch (error) {
    await postponeNotification(reader, key, after(Math.min(2 ** leased.attempts, LONGEST_WAIT_SECONDS)));
    context.warn(error);
    return false;
  }
  await deleteNotification(reader, key);
  return true;
}
