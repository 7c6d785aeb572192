import { visit } from 'jsonc-parser';
import { z } from 'zod';
import { copy, describePath, InputError, validate } from '../../kernel/index.ts';
import { checkBulk } from '../bulk.ts';
import { isRecord, readExactJson } from '../json.ts';
import { plain } from '../names.ts';
import { withPlainLineEnds } from '../text.ts';
import { attachmentAt, sortAttachments } from './attachments.ts';
import { expectFewEnough, readTime, type Message } from './message.ts';
import { embedText, joinTexts } from './spoken.ts';

const word = z
  .union([z.string(), z.number().transform(String)])
  .optional()
  .catch(undefined);
const attachment = z.union([
  z.string().transform(attachmentAt),
  z.object({ url: word, fileName: word, filename: word }).transform(({ url, fileName, filename }) => ({
    name: fileName ?? filename ?? attachmentAt(url ?? 'a file').name,
    address: url,
  })),
]);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).catch([]);
const maybe = <Item extends z.ZodType>(item: Item) => item.optional().catch(undefined);
const embed = z.object({ title: word, description: word, fields: listOf(z.object({ name: word, value: word })) });
const forward = z.object({ content: word, attachments: listOf(attachment) });
const reference = maybe(z.object({ type: word, messageId: word, message_id: word }));

/** A message of DiscordChatExporter's, of the community bot's and of Discord's own, at once. Older exports lack keys. */
const messageSchema = z.object({
  id: word,
  type: word,
  timestamp: word,
  timestampEdited: word,
  edited_timestamp: word,
  content: z.string().nullable(),
  author: maybe(
    z.object({
      id: word,
      name: word,
      username: word,
      nickname: word,
      isBot: maybe(z.boolean()),
      bot: maybe(z.boolean()),
    }),
  ),
  webhook_id: word,
  attachments: listOf(attachment),
  embeds: listOf(embed),
  stickers: listOf(z.unknown()),
  sticker_items: listOf(z.unknown()),
  poll: maybe(z.object({})),
  reference,
  message_reference: reference,
  forwardedMessage: maybe(forward),
  message_snapshots: listOf(z.object({ message: forward })),
});
type ExportedMessage = z.infer<typeof messageSchema>;

/** The types of message that hold someone's words, by the exporter's names and by Discord's numbers. 20 and 23 answer commands. */
const WRITTEN = ['default', 'reply', '0', '19', '20', '23'];
/** Room for a list of everyone who reacted to it. */
const MOST_VALUES_IN_A_MESSAGE = 100_000;
const FORWARD = ['Forward', '1'];

export function jsonMessages(file: string): Message[] | null {
  // With a remark left above it, the JSON would be taken for a copied channel, and read whole.
  const text = file.replace(/^(?:(?:\/\/|#).*\n){1,20}/, (remarks) => remarks.replace(/.+/g, ''));
  if (!/^\s*(?:\{\s*"|\[\s*\{\s*"|\[\s*\]\s*$)/.test(text)) return null;
  const data = readExactJson(text);
  const list = isRecord(data) ? data.messages : data;
  if (!Array.isArray(list)) throw new InputError("This JSON is not a channel's export: it has no list of messages.");
  expectFewEnough(list.length);
  const lines = contentLines(text, isRecord(data));
  return list.map((entry, index) => messageOf(checked(entry, index), lines.get(index) ?? 1));
}

function messageOf(entry: ExportedMessage, line: number): Message {
  const { id, type = 'Default', timestamp, author, embeds } = entry;
  const parts = [entry, entry.forwardedMessage ?? [], entry.message_snapshots.map(({ message }) => message)].flat();
  const isBot = author?.isBot === true || author?.bot === true || entry.webhook_id !== undefined;
  // A person's embeds are previews of links.
  const texts = [...parts.map(({ content }) => content), ...(isBot ? embeds.map(embedText) : [])];
  const link = entry.reference ?? entry.message_reference;
  const parent =
    parts.length > 1 || FORWARD.includes(link?.type ?? '') ? undefined : (link?.messageId ?? link?.message_id);
  const decorations = embeds.length + entry.stickers.length + entry.sticker_items.length;
  const sender = isBot ? 'bot' : undefined;
  return copy({
    text: withPlainLineEnds(joinTexts(texts)),
    line,
    id,
    author: author?.nickname ?? author?.name ?? author?.username,
    authorId: author?.id,
    sentAt: timestamp,
    time: readTime(timestamp ?? ''),
    edited: readTime(entry.timestampEdited ?? entry.edited_timestamp ?? ''),
    ...sortAttachments(parts.flatMap(({ attachments }) => attachments)),
    replyTo: parent === undefined ? undefined : { id: parent },
    automatic: WRITTEN.includes(plain(type)) ? sender : 'discord',
    decorated: decorations > 0 || entry.poll ? true : undefined,
  });
}

function checked(entry: unknown, index: number): ExportedMessage {
  try {
    checkBulk(entry, MOST_VALUES_IN_A_MESSAGE);
    return validate(messageSchema, entry);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const part = [`message ${index + 1}`, describePath(error.path)].filter(Boolean).join(', ');
    throw new InputError(`This JSON is not a channel's export (${part}). ${error.message}`);
  }
}

/** The line that each message's words are on, by its place in the list. */
function contentLines(text: string, nested: boolean): Map<unknown, number> {
  const lines = new Map<unknown, number>();
  visit(text, {
    onObjectProperty: (name, _offset, _length, line, _column, pathOf) => {
      const path = name === 'content' ? pathOf() : [];
      if (path.length === (nested ? 2 : 1)) lines.set(path.at(-1), line + 1);
    },
  });
  return lines;
}
