import { dirname } from 'node:path';
import { unescape } from 'node:querystring';
import type { ChannelFile } from '../campaign/channel/index.ts';
import {
  isSaved,
  isTextName,
  joinTexts,
  MOST_TEXT_BYTES,
  type Attachment,
  type Message,
} from '../formats/discord/index.ts';
import { readText } from '../platform/files.ts';
import { fileWithin } from './attached-files.ts';

const LONG_POST = 'message.txt';

/** A channel with the words of its text attachments, where they lie in or under its own folder. Nothing is fetched. */
export async function withAttachedText(file: ChannelFile, path: string): Promise<ChannelFile> {
  const attached = file.messages.flatMap(({ attachments = [] }) => attachments).filter(({ name }) => isTextName(name));
  if (attached.length === 0 || path === '-') return file;
  const folder = dirname(path);
  // Discord gives every long post the same name, so a file saved by hand is known only if there is just one.
  const isOnly = attached.filter(({ name }) => name === LONG_POST).length === 1;
  const texts = new Map<Attachment, string>();
  for (const attachment of attached) {
    const { name, address = '' } = attachment;
    const saved = isSaved(address) ? [address, unescape(address)] : [];
    for (const place of [...saved, ...(isOnly && name === LONG_POST ? [name] : [])]) {
      const text = texts.get(attachment) ?? (await textWithin(folder, place));
      if (text !== undefined) texts.set(attachment, text);
    }
  }
  const filled = ({ attachments = [], ...message }: Message): Message => {
    const unread = attachments.filter((attachment) => !texts.has(attachment));
    const text = joinTexts([message.text, ...attachments.map((attachment) => texts.get(attachment))]);
    return { ...message, text, ...(unread.length > 0 && { attachments: unread }) };
  };
  return { ...file, messages: file.messages.map(filled) };
}

async function textWithin(folder: string, address: string): Promise<string | undefined> {
  const path = await fileWithin(folder, address);
  if (path === undefined || !isTextName(path)) return undefined;
  return (await readText(path, MOST_TEXT_BYTES).catch(() => '')).trimEnd() || undefined;
}
