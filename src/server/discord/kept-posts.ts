import type { APIMessage } from 'discord.js';
import { BLANK_CAUSE } from '../../campaign/channel/index.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import type { Reader, Writer } from '../storage/tables.ts';

/** A message in an orders channel, as it was last read. */
export interface KeptPost {
  id: string;
  round: number;
  authorId: string;
  author: string;
  sentAt: string;
  /** When the latest version that was looked at was written, even if that one came too late to count. */
  seenAt: string;
  text: string;
  /** The names of its pictures. */
  attached: string[];
  /** The hashes of those that were stored, by attachment. */
  pictures: Record<string, string>;
  /** The units that it speaks of. */
  units: string[];
  /** The names of its other attachments, whose words could not be had. */
  files?: string[];
  /** The post that it replies to, which may be from an earlier round. */
  parent?: Parent;
  /** It came through another bot or a webhook. */
  relayed?: true;
  /** It came with nothing in it at all. */
  blank?: true;
}

export type Parent = Pick<KeptPost, 'id' | 'authorId' | 'author' | 'sentAt' | 'text' | 'units'>;

export const timeOf = (text: string): string => new Date(text).toISOString();

export const writtenAt = (message: APIMessage): string => timeOf(message.edited_timestamp ?? message.timestamp);

export const bySending = (a: { id: string }, b: { id: string }): number => Number(BigInt(a.id) - BigInt(b.id));

export async function findPost(reader: Reader, game: string, id: string): Promise<KeptPost | undefined> {
  const posts = reader.selectFrom('discord_posts').select('data');
  const found = await posts.where((row) => row.and({ game, id })).executeTakeFirst();
  return found && (JSON.parse(found.data) as KeptPost);
}

/** A round's posts in a channel, oldest first: everyone's, or one author's. */
export async function readKeptPosts(
  reader: Reader,
  { game, channel }: ChannelRow,
  round: number,
  author?: string,
): Promise<KeptPost[]> {
  const posts = reader
    .selectFrom('discord_posts')
    .select('data')
    .where((row) => row.and({ game, channel, round }));
  const found = await (author === undefined ? posts : posts.where('author', '=', author)).execute();
  return found.map(({ data }) => JSON.parse(data) as KeptPost).sort(bySending);
}

/** So many blank posts in a row are no accident. */
const BLANK_RUN = 3;

/** What is amiss with a channel whose latest posts all came blank. */
export async function blankTrouble(reader: Reader, channel: ChannelRow, round: number): Promise<string | null> {
  const latest = (await readKeptPosts(reader, channel, round)).filter(({ relayed }) => !relayed).slice(-BLANK_RUN);
  if (latest.length === 0 || !latest.every(({ blank }) => blank)) return null;
  return `Every recent message is blank. ${BLANK_CAUSE}, and ask the players to post again.`;
}

export async function keepPost(writer: Writer, { game, channel }: ChannelRow, post: KeptPost): Promise<void> {
  const data = JSON.stringify(post);
  await writer
    .insertInto('discord_posts')
    .values({ game, id: post.id, channel, round: post.round, author: post.authorId, data })
    .onConflict((conflict) => conflict.columns(['game', 'id']).doUpdateSet({ data }))
    .execute();
}
