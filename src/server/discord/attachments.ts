import { setTimeout as sleep } from 'node:timers/promises';
import type { APIAttachment } from 'discord.js';
import type { PictureReading } from '../../campaign/pictures/index.ts';
import { markdownText } from '../../campaign/report/index.ts';
import { isPictureName, isTextName, MOST_TEXT_BYTES } from '../../formats/discord/index.ts';
import { decodeText } from '../../formats/text.ts';
import { InputError, LIMITS } from '../../kernel/index.ts';
import type { Context } from '../context.ts';
import { uploadPicture } from '../pictures.ts';
import type { KeptPost } from '../storage/discord-posts.ts';
import { isAttachmentUrl } from './addresses.ts';
import type { Connection } from './connection.ts';
import { gmOf } from './people.ts';

export const MOST_PICTURES = 10;
const MOST_TEXTS = 3;
const TRIES = 3;
const TIMEOUT_MILLISECONDS = 30_000;

export const isPicture = ({ content_type: type, filename }: APIAttachment): boolean =>
  type?.startsWith('image/') ?? isPictureName(filename);

const tooLarge = (bytes: number) =>
  new InputError(`It is larger than ${bytes < 2 ** 20 ? `${bytes / 2 ** 10} KiB` : `${bytes / 2 ** 20} MiB`}.`);

async function download(connection: Connection, { url, size }: APIAttachment, most: number): Promise<Uint8Array> {
  if (!isAttachmentUrl(url, connection.options.attachmentOrigins))
    throw new InputError("It is not on Discord's own hosts.");
  if (size > most) throw tooLarge(most);
  const signal = AbortSignal.any([connection.signal, AbortSignal.timeout(TIMEOUT_MILLISECONDS)]);
  const { ok, body } = await fetch(url, { redirect: 'error', signal });
  if (!ok || !body) {
    await body?.cancel();
    throw new Error('The download was refused.');
  }
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body as AsyncIterable<Uint8Array>) {
    length += chunk.length;
    if (length > most) throw tooLarge(most);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function persevere(connection: Connection, attachment: APIAttachment, most: number): Promise<Uint8Array> {
  for (let tried = 1; ; tried++) {
    try {
      return await download(connection, attachment, most);
    } catch (error) {
      if (error instanceof InputError || connection.signal.aborted) throw error;
      if (tried === TRIES) throw new InputError('It could not be fetched from Discord. Post it again.');
      await sleep(500 * tried);
    }
  }
}

/** The words of a post's text files, the names of the files that gave none, and what went wrong. */
export async function readTexts(
  connection: Connection,
  attachments: APIAttachment[],
): Promise<{ texts: string[]; files: string[]; notes: string[] }> {
  const [texts, files, notes]: [string[], string[], string[]] = [[], [], []];
  const readable = attachments.filter(({ filename }) => isTextName(filename)).slice(0, MOST_TEXTS);
  for (const attachment of attachments.filter((each) => !isPicture(each))) {
    try {
      if (!readable.includes(attachment)) files.push(attachment.filename);
      else texts.push(decodeText(await persevere(connection, attachment, MOST_TEXT_BYTES)).trimEnd());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      files.push(attachment.filename);
      notes.push(`⚠️ ${markdownText(`${attachment.filename} was not read. ${error.message}`)}`);
    }
  }
  return { texts, files, notes };
}

/** An emoji is smaller than this, and no piece of a map is. */
const LEAST_MAP_BYTES = 1024;

/** Whether a picture is worth fetching when nothing that came with it speaks of an order. */
export const mayBeMap = ({ size, filename }: APIAttachment): boolean =>
  size >= LEAST_MAP_BYTES && !/\.gif$/i.test(filename);

interface Keeping {
  side: string;
  attachments: APIAttachment[];
  /** The same post, before this edit. */
  known: KeptPost | undefined;
  /** Reads a picture. Without it they are only stored. */
  read?: (bytes: Uint8Array) => Promise<PictureReading>;
  /** They came with chat, so one that is no map of ours is no business of ours. */
  isChat: boolean;
}

/** Stores a post's pictures for its side, before their addresses expire. Gives their hashes and readings by id, and what went wrong. */
export async function keepPictures(
  context: Context,
  connection: Connection,
  game: string,
  { side, attachments, known, read, isChat }: Keeping,
): Promise<Required<Pick<KeptPost, 'pictures' | 'drawings'>> & { notes: string[] }> {
  const pictures: KeptPost['pictures'] = {};
  const drawings: Record<string, PictureReading> = {};
  const notes: string[] = [];
  for (const attachment of attachments.slice(0, MOST_PICTURES)) {
    const { id, filename } = attachment;
    let [hash, reading] = [known?.pictures[id], known?.drawings?.[id]];
    try {
      const bytes = hash === undefined ? await persevere(connection, attachment, LIMITS.pictureBytes) : undefined;
      if (bytes) reading = await read?.(bytes);
      if (isChat && reading?.outcome !== 'placed') continue;
      if (bytes) hash = await uploadPicture(context, { ...gmOf(game), role: 'taccom', side }, bytes);
      if (hash !== undefined) pictures[id] = hash;
      if (reading) drawings[id] = reading;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!isChat) notes.push(`⚠️ ${markdownText(`${filename} was not kept. ${error.message}`)}`);
    }
  }
  return { pictures, drawings, notes };
}
