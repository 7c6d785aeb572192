import type { Letter } from '../storage/discord-letters.ts';
import { DiscordError } from './connection.ts';

const UNKNOWN_CHANNEL = 10_003;
const UNKNOWN_WEBHOOK = 10_015;
const MISSING_ACCESS = 50_001;
const WRONG_WEBHOOK_TOKEN = 50_027;
const NO_REPLIES = 160_002;
const THREAD_LOCKED = 160_005;
const AUTOMOD = 200_000;
const WEBHOOK_NEEDS_THREAD = 220_001;

/** A refused token is mended for every message at once, and the others say to come back later. */
const PASSING_STATUSES = [401, 408, 429];

export const WEBHOOK_GONE = 'Discord no longer knows this webhook. Make another, and paste its URL.';
const UNANSWERED = '⚠️ Discord would not take the answer to this post. `/status` shows your order.';

export const hasCode = (error: unknown, ...codes: number[]): error is DiscordError =>
  error instanceof DiscordError && codes.includes(error.code as number);

/** Discord restricts those who go on calling such a webhook. */
export const isWebhookGone = (error: unknown): boolean => hasCode(error, UNKNOWN_WEBHOOK, WRONG_WEBHOOK_TOKEN);

export const isOutOfReach = (error: unknown): boolean => hasCode(error, UNKNOWN_CHANNEL, MISSING_ACCESS);

export const isThreadShut = (error: unknown): boolean => hasCode(error, UNKNOWN_CHANNEL, THREAD_LOCKED);

/**
 * Whether Discord has turned down this letter, so that it would only hold up those behind it. Where the whole place is
 * closed they would all fare alike, and they wait for it to open.
 */
export function isRefusal(error: unknown, { thread }: Letter): error is DiscordError {
  if (!(error instanceof DiscordError) || error.status === undefined) return false;
  if (error.status >= 500 || PASSING_STATUSES.includes(error.status)) return false;
  // An error with no code is from something on the way to Discord, unless it is about the size.
  if (typeof error.code !== 'number' && error.status !== 413) return false;
  if (isOutOfReach(error)) return thread !== undefined;
  return !isWebhookGone(error) && !hasCode(error, WEBHOOK_NEEDS_THREAD);
}

/** What to try in a refused letter's place, and what its readers lose by that. */
export function lighter(letter: Letter, error: DiscordError): { letter: Letter; loss?: string } | undefined {
  const { picture, replyTo, content } = letter;
  if (isOutOfReach(error) || isThreadShut(error)) return undefined;
  const unreferenced = replyTo === undefined ? undefined : { letter: { ...letter, replyTo: undefined } };
  if (hasCode(error, NO_REPLIES)) return unreferenced;
  if (picture) return { letter: { ...letter, picture: undefined }, loss: 'Posted without the picture or file' };
  // A player who hears nothing takes the order for lost, and an answer that could not be edited would be wrong.
  if (hasCode(error, AUTOMOD) && replyTo !== undefined && content !== UNANSWERED)
    return { letter: { ...letter, content: UNANSWERED }, loss: 'Not posted' };
  return unreferenced;
}
