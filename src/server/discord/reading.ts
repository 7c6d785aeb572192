import type { APIAttachment } from 'discord.js';
import type { PictureReading } from '../../campaign/pictures/index.ts';
import { joinTexts } from '../../formats/discord/index.ts';
import { readDrawing } from '../campaigns/drawings.ts';
import { changeCampaign, isLocked, readCampaign, settingsOf, viewText, type OpenCampaign } from '../campaigns/open.ts';
import { readRows } from '../campaigns/order-rows.ts';
import type { Context } from '../context.ts';
import { findChannel } from '../storage/discord-channels.ts';
import { writeLetter } from '../storage/discord-letters.ts';
import { readLinks } from '../storage/discord-links.ts';
import { bySending, findPost, keepPost, readKeptPosts, type KeptPost, type Parent } from '../storage/discord-posts.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import type { Reader } from '../storage/tables.ts';
import { secondsAfter } from '../time.ts';
import { isPicture, keepPictures, mayBeMap, readTexts } from './attachments.ts';
import type { Connection } from './connection.ts';
import { fileHearing } from './filing.ts';
import { attachmentsOf, isSpoken, parentOf, postOf, type Message } from './incoming.ts';
import { timeOf, writtenAt } from './kept-posts.ts';
import { openingOf } from './links.ts';
import { chargeOf, isGm, personOf, type Person } from './people.ts';
import type { Hearing, Utterance } from './tasks.ts';

/**
 * Reads a message or an edit in a `linked` channel or one of its threads, files what it orders and queues the answer.
 * A version that was read before does nothing.
 */
export async function readMessage(
  context: Context,
  connection: Connection,
  linked: string,
  message: Message,
): Promise<void> {
  if (!isSpoken(message, connection.botId)) return;
  const { reader } = context.database;
  const channel = await findChannel(reader, linked);
  if (!channel || (await isOwnWebhook(reader, channel.game, message))) return;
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
  if (message.channel_id !== linked) post.thread = message.channel_id;
  const attachments = attachmentsOf(message);
  const { texts, files, notes: unread } = await readTexts(connection, attachments);
  post.text = joinTexts([post.text, ...texts]);
  if (files.length > 0) post.files = files;
  post.parent = (await parentOf(message, connection.botId, (id) => findPost(reader, row.id, id))) ?? known?.parent;
  const person = await personOf(reader, campaign, post.authorId);
  const refusal = refusalOf(campaign, post, person);
  const others = refusal === null && !post.relayed ? await postsAround(context, channel, post, person) : [];
  const spoken = { post, others, person };
  const worded = await hear(context, campaign, channel, spoken);
  const {
    pictures,
    drawings,
    notes: unkept,
  } = await keepPictures(context, connection, row.id, {
    ...picturesToKeep(context, campaign, channel, spoken, worded, refusal === null ? attachments : []),
    known,
  });
  if (Object.keys(drawings).length > 0) post.drawings = drawings;
  const hearing = post.drawings ? await hear(context, campaign, channel, spoken) : worded;
  post.units = [...new Set([...hearing.verdicts.map(({ unit }) => unit), ...hearing.illustrated])];
  const notes = [...unread, ...unkept];

  const overtaken = await changeCampaign(context, channel.game, async (writer, current) => {
    const changed = current.row.revision !== row.revision || current.row.deadline !== row.deadline;
    if (changed || (await findPost(writer, row.id, post.id))?.seenAt !== known?.seenAt) return true;
    const now = context.now();
    if (refusal === null) {
      await fileHearing(writer, current, { channel, post: { ...post, pictures }, known, others, hearing, notes, now });
      return false;
    }
    await keepPost(writer, channel, {
      ...(known ?? { ...post, text: '', attached: [], units: [], files: undefined }),
      seenAt: post.seenAt,
    });
    if (hearing.verdicts.length + hearing.queries.length > 0 && post.text !== known?.text) {
      const place = { key: `refusal ${row.round} ${post.id}`, address: channel.channel, now };
      await writeLetter(writer, row, place, { content: refusal, replyTo: post.id, thread: post.thread });
    }
    return false;
  });
  if (overtaken) await readMessage(context, connection, linked, message);
}

/** A proxy's copy stands in for its player's post, which had tags round its words and whose files are gone with it. */
export async function readCopy(
  context: Context,
  connection: Connection,
  linked: string,
  { copy, original }: Record<'copy' | 'original', Message>,
): Promise<void> {
  const { content, attachments } = copy;
  // It is as old as the post, so that a deadline cannot fall between them.
  const edited = secondsAfter(timeOf(original.timestamp), 0.001);
  await readMessage(context, connection, linked, { ...original, content, attachments, edited_timestamp: edited });
  const { database } = context;
  const channel = await findChannel(database.reader, linked);
  const read = channel && (await findPost(database.reader, channel.game, original.id));
  if (!read) return;
  const post = { ...postOf(copy, read.round, undefined), text: '', attached: [], copyOf: original.id };
  await database.change(channel.game, (writer) => keepPost(writer, channel, post));
}

/** Reports may come to an orders channel by a webhook, in parts that look like anyone's. */
async function isOwnWebhook(reader: Reader, game: string, { webhook_id: id }: Message): Promise<boolean> {
  if (id === undefined) return false;
  return (await readLinks(reader, game)).reports.some((report) => 'webhook' in report && report.webhook.id === id);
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

/** A post, the others that bear on it, and its author. */
interface Spoken {
  post: KeptPost;
  others: KeptPost[];
  person: Person;
}

/** Which of a post's pictures to fetch. Only those of someone who commands a unit here are read. */
function picturesToKeep(
  context: Context,
  campaign: OpenCampaign,
  { side }: ChannelRow,
  { post, person }: Spoken,
  { verdicts, queries, illustrated }: Hearing,
  attachments: APIAttachment[],
) {
  const commands = !post.relayed && chargeOf(person, campaign.state, side).length > 0;
  const isAbout = verdicts.length + queries.length + illustrated.length > 0;
  const own = person.units.length > 0 ? person.units.map(({ id }) => id) : undefined;
  const read = (bytes: Uint8Array) =>
    readDrawing(context, campaign, { side, bytes, own }).catch((error: unknown): PictureReading => {
      // The words must be filed whatever becomes of the picture.
      context.warn(error);
      return { outcome: 'refused', reason: 'The picture could not be read.' };
    });
  return {
    side,
    attachments: attachments.filter((each) => isPicture(each) && (isAbout || (commands && mayBeMap(each)))),
    read: commands ? read : undefined,
    isChat: !isAbout && post.text !== '',
  };
}

async function hear(
  context: Context,
  campaign: OpenCampaign,
  { side }: ChannelRow,
  { post, others, person }: Spoken,
): Promise<Hearing> {
  const charge = chargeOf(person, campaign.state, side);
  const rows = await readRows(context.database.reader, campaign, { side });
  const utterance = ({ id, text, author, authorId, sentAt, units }: Parent): Utterance => ({
    id,
    text,
    author,
    authorId,
    sentAt,
    time: Date.parse(sentAt),
    line: 1,
    charge: authorId === post.authorId ? charge : units,
  });
  const own = [...others, post];
  const posts = new Map<string, Utterance>();
  for (const { parent } of own) if (parent) posts.set(parent.id, { ...utterance(parent), background: true });
  for (const kept of own) {
    const { id, attached: pictures, files, parent } = kept;
    const drawings = Object.values(kept.drawings ?? {});
    posts.set(id, { ...utterance(kept), drawings, pictures, files, replyTo: parent && { id: parent.id } });
  }
  return context.workers.run('hearPost', {
    view: viewText(campaign, side),
    settings: settingsOf(campaign.row),
    id: post.id,
    relayed: post.relayed,
    pending: [...rows.values()].flatMap(({ order }) => order ?? []),
    posts: [...posts.values()].sort(bySending),
  });
}
