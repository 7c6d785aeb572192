import { realpath, stat } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import { unescape } from 'node:querystring';
import type { ChannelFile } from '../campaign/channel/index.ts';
import { isTextName, joinTexts, MOST_TEXT_BYTES, type Attachment, type Message } from '../formats/discord/index.ts';
import { readText } from '../platform/files.ts';

const LONG_POST = 'message.txt';

/** A channel with the words of its text attachments, where they lie in or under its own folder. Nothing is fetched. */
export async function withAttachedText(file: ChannelFile, path: string): Promise<ChannelFile> {
  const attached = file.messages.flatMap(({ attachments = [] }) => attachments).filter(({ name }) => isTextName(name));
  if (attached.length === 0 || path === '-') return file;
  const folder = await realpath(dirname(path));
  // Discord gives every long post the same name, so a file saved by hand is known only if there is just one.
  const isOnly = attached.filter(({ name }) => name === LONG_POST).length === 1;
  const texts = new Map<Attachment, string>();
  for (const attachment of attached) {
    const { name, address = '' } = attachment;
    const saved = address === '' || /^\w+:\/\//.test(address) ? [] : [address, unescape(address)];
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

/** A file that cannot be had is left for a person, so no failure is an error. */
async function textWithin(folder: string, address: string): Promise<string | undefined> {
  try {
    const path = await realpath(resolve(folder, address.replaceAll('\\', '/')));
    if (
      !path.startsWith(folder.endsWith(sep) ? folder : folder + sep) ||
      !isTextName(path) ||
      !(await stat(path)).isFile()
    )
      return undefined;
    return (await readText(path, MOST_TEXT_BYTES)).trimEnd() || undefined;
  } catch {
    return undefined;
  }
}
