import type { APIMessage, APIThreadChannel } from 'discord.js';
import { bySending } from '../storage/discord-posts.ts';
import type { Connection } from './connection.ts';
import { FORUMS, THREADS, type DiscordPlace } from './directory.ts';
import { timeOf } from './kept-posts.ts';
import { isOutOfReach } from './refusals.ts';

const PAGE = 100;
const DISCORD_EPOCH = Date.UTC(2015, 0, 1);
const TEXT_CHANNEL = 0;
/** The kinds of channel that have threads. */
const PARENTS = [TEXT_CHANNEL, 5, ...FORUMS];

/** The lowest id that a message sent at some time can have. */
const idAt = (time: string) => BigInt(Date.parse(time) - DISCORD_EPOCH) << 22n;

const archivedAt = ({ thread_metadata: data }: APIThreadChannel) => data?.archive_timestamp ?? '';

/** What has been posted since some time in a channel and in those of its threads that it `follows`, oldest first. */
export async function postedSince(
  connection: Connection,
  place: DiscordPlace,
  since: string,
  follows: (thread: string) => Promise<boolean>,
): Promise<APIMessage[]> {
  const after = idAt(since) - 1n;
  const messages = FORUMS.includes(place.type) ? [] : await messagesAfter(connection, place.id, after);
  for (const { id, last_message_id: last } of await threadsOf(connection, place, since)) {
    if ((last !== undefined && BigInt(last ?? 0) <= after) || !(await follows(id))) continue;
    const posted = await messagesAfter(connection, id, after).catch((error: unknown) => {
      // It was deleted after it was listed.
      if (isOutOfReach(error)) return [];
      throw error;
    });
    for (const message of posted) messages.push(message);
  }
  return messages.sort(bySending);
}

async function messagesAfter(connection: Connection, channel: string, from: bigint): Promise<APIMessage[]> {
  const messages: APIMessage[] = [];
  for (let after: string | undefined = String(from); after !== undefined;) {
    const query: URLSearchParams = new URLSearchParams({ after, limit: String(PAGE) });
    const page = await connection.call<APIMessage[]>('get', `/channels/${channel}/messages`, { query });
    messages.push(...page.sort(bySending));
    after = page[PAGE - 1]?.id;
  }
  return messages;
}

interface ThreadList {
  threads: APIThreadChannel[];
  has_more?: boolean;
}

/** A thread is archived after as little as an hour's quiet, and only those that are active are listed together. */
async function threadsOf(connection: Connection, { id, type, server }: DiscordPlace, since: string) {
  if (!PARENTS.includes(type) || server === undefined) return [];
  const active = await connection.call<ThreadList>('get', `/guilds/${server}/threads/active`);
  const found = active.threads.filter((thread) => thread.parent_id === id && THREADS.includes(thread.type));

  /** `next` says where the page after some thread starts, if it is wanted. */
  const addPages = async (route: `/${string}`, next: (last: APIThreadChannel) => string | undefined) => {
    const query = new URLSearchParams({ limit: String(PAGE) });
    for (;;) {
      const { threads, has_more: more } = await connection.call<ThreadList>('get', route, { query });
      found.push(...threads);
      const last = threads.at(-1);
      const before = more && last ? next(last) : undefined;
      if (before === undefined) return;
      query.set('before', before);
    }
  };
  await addPages(`/channels/${id}/threads/archived/public`, (last) =>
    timeOf(archivedAt(last)) < since ? undefined : archivedAt(last),
  );
  if (type === TEXT_CHANNEL) await addPages(`/channels/${id}/users/@me/threads/archived/private`, (last) => last.id);
  return [...new Map(found.map((thread) => [thread.id, thread])).values()];
}
