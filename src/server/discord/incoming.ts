import type { APIAttachment, APIMessage } from 'discord.js';
import { isOwnWords } from '../../campaign/channel/index.ts';
import { embedText, joinTexts } from '../../formats/discord/index.ts';
import type { KeptPost, Parent } from '../storage/discord-posts.ts';
import { isPicture } from './attachments.ts';
import { timeOf, writtenAt } from './kept-posts.ts';

/** A message as the gateway gives it. History leaves out its author's nickname. */
export type Message = APIMessage & { member?: { nick?: string | null } };

/** An ordinary message, a reply, and another bot's answers to its commands. */
const SPOKEN_TYPES: number[] = [0, 19, 20, 23];
const REPLY = 19;

const isRelayed = ({ author, webhook_id: webhook }: Message) => author.bot === true || webhook !== undefined;
const partsOf = (message: Message) => [message, ...(message.message_snapshots ?? []).map((forward) => forward.message)];
const nameOf = ({ author, member }: Message, known?: KeptPost) =>
  member?.nick ?? known?.author ?? author.global_name ?? author.username;

/** Whether a message may hold an order. Our own never do, even when a bridge or a player repeats or forwards them. */
export function isSpoken(message: Message, botId: string | undefined): boolean {
  return (
    SPOKEN_TYPES.includes(message.type) &&
    message.author.id !== botId &&
    !isOwnWords(joinTexts(partsOf(message).map(({ content }) => content)))
  );
}

/** Its own, and those of what it forwards. */
export const attachmentsOf = (message: Message): APIAttachment[] =>
  partsOf(message).flatMap(({ attachments }) => attachments);

/** A person's embeds are previews of links, but a bot's may be the order itself. */
function textOf(message: Message): string {
  const embeds = isRelayed(message) ? message.embeds.map(embedText) : [];
  return joinTexts([...partsOf(message).map(({ content }) => content), ...embeds]);
}

export function postOf(message: Message, round: number, known: KeptPost | undefined): KeptPost {
  const attachments = attachmentsOf(message);
  const text = textOf(message);
  const extras = [attachments, message.embeds, message.sticker_items ?? [], message.poll ?? []].flat();
  return {
    id: message.id,
    round,
    authorId: message.author.id,
    author: nameOf(message, known),
    sentAt: timeOf(message.timestamp),
    seenAt: writtenAt(message),
    text,
    attached: attachments.filter(isPicture).map(({ filename }) => filename),
    pictures: {},
    units: [],
    ...(isRelayed(message) ? { relayed: true } : text === '' && extras.length === 0 && { blank: true }),
  };
}

/**
 * The post that a message replies to. A reply to our own answer is about the post that was answered. `find` gives one
 * that is kept, which knows more than Discord's copy: its units, and the words of its files.
 */
export async function parentOf(
  message: Message,
  botId: string | undefined,
  find: (id: string) => Promise<KeptPost | undefined>,
): Promise<Parent | undefined> {
  if ((message.type as number) !== REPLY) return undefined;
  const shown = message.referenced_message ?? undefined;
  const isOurs = shown !== undefined && shown.author.id === botId;
  const id = (isOurs ? shown : message).message_reference?.message_id;
  if (id === undefined) return undefined;
  const kept = await find(id);
  const parent =
    (kept?.copyOf === undefined ? kept : await find(kept.copyOf)) ??
    (shown && !isOurs ? postOf(shown, 0, undefined) : undefined);
  if (!parent) return undefined;
  const { authorId, author, sentAt, text, units } = parent;
  return { id: parent.id, authorId, author, sentAt, text, units };
}
