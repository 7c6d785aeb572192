import { dirname } from 'node:path';
import { textAddresses, withTexts, type ChannelFile } from '../campaign/channel/index.ts';
import { isTextName, MOST_TEXT_BYTES } from '../formats/discord/index.ts';
import { readText } from '../platform/files.ts';
import { savedFile } from './attached-files.ts';

/** A channel with the words of its text attachments, where they lie in or under its own folder. Nothing is fetched. */
export async function withAttachedText(file: ChannelFile, path: string): Promise<ChannelFile> {
  if (path === '-') return file;
  const texts: [string, string][] = [];
  for (const address of textAddresses(file)) {
    const saved = await savedFile(dirname(path), address);
    if (saved !== undefined && isTextName(saved))
      texts.push([address, await readText(saved, MOST_TEXT_BYTES).catch(() => '')]);
  }
  return withTexts(file, Object.fromEntries(texts));
}
