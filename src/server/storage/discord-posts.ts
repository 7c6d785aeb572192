import { z } from 'zod';
import type { PictureReading } from '../../campaign/pictures/index.ts';
import { jsonColumn, outlined } from './codec.ts';
import type { ChannelRow } from './discord-tables.ts';
import type { Reader, Writer } from './tables.ts';

const parentSchema = z.object({
  id: z.string(),
  authorId: z.string(),
  author: z.string(),
  sentAt: z.string(),
  text: z.string(),
  /** The units that it speaks of. */
  units: z.array(z.string()),
});
export type Parent = z.infer<typeof parentSchema>;

const keptPostSchema = parentSchema.extend({
  round: z.int(),
  /** When the latest version that was looked at was written, even if that one came too late to count. */
  seenAt: z.string(),
  /** The names of its pictures. */
  attached: z.array(z.string()),
  /** The hashes of those that were stored, by attachment. */
  pictures: z.record(z.string(), z.string()),
  /** What was read from those, by attachment. */
  drawings: z.record(z.string(), outlined<PictureReading>({ outcome: z.string() })).optional(),
  /** The names of its other attachments, whose words could not be had. */
  files: z.array(z.string()).optional(),
  /** The post that it replies to, which may be from an earlier round. */
  parent: parentSchema.optional(),
  /** It came through another bot or a webhook. */
  relayed: z.literal(true).optional(),
  /** The player's post that it is a proxy's copy of. */
  copyOf: z.string().optional(),
  /** The thread that it is in, under its orders channel. */
  thread: z.string().optional(),
  /** It came with nothing in it at all. */
  blank: z.literal(true).optional(),
});
/** A message in an orders channel, as it was last read. */
export type KeptPost = z.infer<typeof keptPostSchema>;

const postColumn = jsonColumn('discord_posts.data', keptPostSchema);

export const bySending = (a: { id: string }, b: { id: string }): number => Number(BigInt(a.id) - BigInt(b.id));

export async function findPost(reader: Reader, game: string, id: string): Promise<KeptPost | undefined> {
  const posts = reader.selectFrom('discord_posts').select('data');
  const found = await posts.where((row) => row.and({ game, id })).executeTakeFirst();
  return found && postColumn.read(found.data);
}

/** A round's posts in a channel, oldest first: everyone's, or one author's. */
export async function readKeptPosts(
  reader: Reader,
  { game, channel }: ChannelRow,
  round: number,
  author?: string,
): Promise<KeptPost[]> {
  const posts = reader.selectFrom('discord_posts').select('data');
  const found = await posts.where((row) => row.and({ game, channel, round, author })).execute();
  return found.map(({ data }) => postColumn.read(data)).sort(bySending);
}

export async function keepPost(writer: Writer, { game, channel }: ChannelRow, post: KeptPost): Promise<void> {
  const data = postColumn.write(post);
  await writer
    .insertInto('discord_posts')
    .values({ game, id: post.id, channel, round: post.round, author: post.authorId, data })
    .onConflict((conflict) => conflict.columns(['game', 'id']).doUpdateSet({ data }))
    .execute();
}

export async function forgetPosts(writer: Writer, game: string, beforeRound: number): Promise<void> {
  await writer.deleteFrom('discord_posts').where('game', '=', game).where('round', '<', beforeRound).execute();
}
