import { visit } from 'jsonc-parser';
import { z } from 'zod';
import { copy, describePath, InputError, validate } from '../../kernel/index.ts';
import { isRecord, readExactJson } from '../json.ts';
import { readTime, type Message } from './message.ts';

const word = z
  .union([z.string(), z.number().transform(String)])
  .optional()
  .catch(undefined);
const attachment = z.union([z.string(), z.object({ url: word, fileName: word, filename: word })]);

/** DiscordChatExporter's message and the community bot's at once. Older exports lack several keys. */
const messageSchema = z.object({
  id: word,
  type: word,
  timestamp: word,
  content: z.string().nullable(),
  author: z
    .object({
      id: word,
      name: word,
      username: word,
      nickname: word,
      isBot: z.unknown().optional(),
      bot: z.unknown().optional(),
    })
    .catch({ id: undefined, name: undefined, username: undefined, nickname: undefined }),
  attachments: z.array(attachment).catch([]),
});

/** The types of message that a person writes, by the exporter's names and by Discord's numbers. */
const WRITTEN = ['Default', 'Reply', '0', '19'];

export function jsonMessages(file: string): Message[] | null {
  // With a remark left above it, the JSON would be taken for a copied channel, and read whole.
  const text = file.replace(/^(?:(?:\/\/|#).*\n){1,20}/, (remarks) => remarks.replace(/.+/g, ''));
  if (!/^\s*(?:\{\s*"|\[\s*\{\s*"|\[\s*\]\s*$)/.test(text)) return null;
  const data = readExactJson(text);
  const list = isRecord(data) ? data.messages : data;
  if (!Array.isArray(list)) throw new InputError("This JSON is not a channel's export: it has no list of messages.");
  const lines = contentLines(text, isRecord(data));
  return list.map((entry, index) => {
    const { id, type = 'Default', timestamp, content, author, attachments } = checked(entry, index);
    const pictures = attachments.flatMap((file) =>
      typeof file === 'string' ? file : (file.fileName ?? file.filename ?? file.url ?? []),
    );
    return copy({
      text: content?.replace(/\r\n?/g, '\n') ?? '',
      line: lines.get(index) ?? 1,
      id,
      author: author.nickname ?? author.name ?? author.username,
      authorId: author.id,
      sentAt: timestamp,
      time: readTime(timestamp ?? ''),
      pictures: pictures.length > 0 ? pictures : undefined,
      automatic: author.isBot === true || author.bot === true || !WRITTEN.includes(type),
    });
  });
}

function checked(entry: unknown, index: number): z.infer<typeof messageSchema> {
  try {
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
