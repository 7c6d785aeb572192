import type { APIMessage } from 'discord.js';
import { readRows } from '../campaigns/order-rows.ts';
import { changeCampaign, isLocked, readCampaign, settingsOf, viewText, type OpenCampaign } from '../campaigns/open.ts';
import type { Context } from '../context.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import { secondsAfter } from '../time.ts';
import { isPicture, keepPictures } from './attachments.ts';
import type { Connection } from './connection.ts';
import { fileHearing } from './filing.ts';
import { bySending, findPost, keepPost, readKeptPosts, timeOf, writtenAt, type KeptPost } from './kept-posts.ts';
import { writeLetter } from './letters.ts';
import { findChannel, openingOf } from './links.ts';
import { chargeOf, isGm, personOf, type Person } from './people.ts';
import type { Hearing } from './tasks.ts';

/** A message as the gateway gives it. History leaves out its author's nickname. */
export type Message = APIMessage & { member?: { nick?: string | null } };

/** An ordinary message, and a reply. */
const SPOKEN_TYPES: number[] = [0, 19];
const PICTURE_FOLLOWS_SECONDS = 300;

/** Reads a message or an edit, files what it orders and queues the answer. A version that was read before does nothing. */
export async function readMessage(context: Context, connection: Connection, message: Message): Promise<void> {
  if (message.author.bot || message.webhook_id || !SPOKEN_TYPES.includes(message.type)) return;
  const { reader } = context.database;
  const channel = await findChannel(reader, message.channel_id);
  if (!channel) return;
  const known = await findPost(reader, channel.game, message.id);
  if (known && known.seenAt >= writtenAt(message)) return;
  const campaign = await readCampaign(context, channel.game);
  const { row } = campaign;
  if (row.ended) return;

  const opening = await openingOf(reader, row, channel);
  const post = postOf(
    message,
    known?.round ?? (timeOf(message.timestamp) < opening ? row.round - 1 : row.round),
    known,
  );
  const person = await personOf(reader, campaign, post.authorId);
  const refusal = refusalOf(campaign, post, person);
  const others = refusal === null ? await postsAround(context, channel, post, person) : [];
  const hearing = await hear(context, campaign, channel, { post, others, person });
  post.units = hearing.verdicts.length > 0 ? hearing.verdicts.map(({ unit }) => unit) : illustrated(post, others);
  const attached = refusal === null && post.units.length > 0 ? message.attachments.filter(isPicture) : [];
  const { pictures, notes } = await keepPictures(context, connection, channel, attached, known?.pictures);

  const overtaken = await changeCampaign(context, channel.game, async (writer, current) => {
    const changed = current.row.revision !== row.revision || current.row.deadline !== row.deadline;
    if (changed || (await findPost(writer, row.id, post.id))?.seenAt !== known?.seenAt) return true;
    const now = context.now();
    if (refusal === null) {
      await fileHearing(writer, current, { channel, post: { ...post, pictures }, known, others, hearing, notes, now });
      return false;
    }
    await keepPost(writer, channel, {
      ...(known ?? { ...post, text: '', attached: [], units: [] }),
      seenAt: post.seenAt,
    });
    if (hearing.verdicts.length > 0 && post.text !== known?.text) {
      const place = { key: `refusal ${row.round} ${post.id}`, address: channel.channel, now };
      await writeLetter(writer, row, place, { content: refusal, replyTo: post.id });
    }
    return false;
  });
  if (overtaken) await readMessage(context, connection, message);
}

function postOf(message: Message, round: number, known: KeptPost | undefined): KeptPost {
  const { author, member } = message;
  return {
    id: message.id,
    round,
    authorId: author.id,
    author: member?.nick ?? known?.author ?? author.global_name ?? author.username,
    sentAt: timeOf(message.timestamp),
    seenAt: writtenAt(message),
    text: message.content,
    attached: message.attachments.filter(isPicture).map(({ filename }) => filename),
    pictures: {},
    units: [],
  };
}

/** A post is judged by when it was written, so a server that was down over the deadline loses nothing. */
function refusalOf({ row }: OpenCampaign, post: KeptPost, person: Person): string | null {
  if (post.round !== row.round)
    return `🔒 This post is not from the open round, so it changes nothing. Post again for round ${row.round}.`;
  if (isGm(person) || !isLocked(row, post.seenAt)) return null;
  const what = post.seenAt === post.sentAt ? 'came' : 'was edited';
  return `🔒 This ${what} after the deadline for round ${row.round}, so it changes nothing. Only the GM can change an order now.`;
}

/** Its author's other posts, which it may finish or correct. Staff may also be quoting or asking for another's order. */
async function postsAround(
  context: Context,
  channel: ChannelRow,
  post: KeptPost,
  { offices }: Person,
): Promise<KeptPost[]> {
  const posts = await readKeptPosts(
    context.database.reader,
    channel,
    post.round,
    offices.length > 0 ? undefined : post.authorId,
  );
  return posts.filter(({ id, authorId, units }) => id !== post.id && (authorId === post.authorId || units.length > 0));
}

async function hear(
  context: Context,
  campaign: OpenCampaign,
  { side }: ChannelRow,
  { post, others, person }: { post: KeptPost; others: KeptPost[]; person: Person },
): Promise<Hearing> {
  const charge = chargeOf(person, campaign.state, side);
  const rows = await readRows(context.database.reader, campaign, { side });
  return context.workers.run('hearPost', {
    view: viewText(campaign, side),
    settings: settingsOf(campaign.row),
    id: post.id,
    pending: [...rows.values()].flatMap(({ order }) => order ?? []),
    posts: [...others, post].sort(bySending).map(({ id, text, author, authorId, sentAt, attached, units }) => ({
      id,
      text,
      author,
      authorId,
      sentAt,
      line: 1,
      pictures: attached,
      charge: authorId === post.authorId ? charge : units,
    })),
  });
}

/** A picture by itself, straight after an order, belongs to that order. */
function illustrated(post: KeptPost, others: KeptPost[]): string[] {
  if (post.text !== '' || post.attached.length === 0) return [];
  const before = others.findLast((other) => other.authorId === post.authorId && bySending(other, post) < 0);
  return before && post.sentAt <= secondsAfter(before.sentAt, PICTURE_FOLLOWS_SECONDS) ? before.units : [];
}
