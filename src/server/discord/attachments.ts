import { setTimeout as sleep } from 'node:timers/promises';
import type { APIAttachment } from 'discord.js';
import { markdownText } from '../../campaign/report/index.ts';
import { isPictureName, isTextName, MOST_TEXT_BYTES } from '../../formats/discord/index.ts';
import { decodeText } from '../../formats/text.ts';
import { InputError, LIMITS } from '../../kernel/index.ts';
import type { Context } from '../context.ts';
import { uploadPicture } from '../pictures.ts';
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

/** Stores a post's pictures for its side, before their addresses expire. Gives their hashes by id, and what went wrong. */
export async function keepPictures(
  context: Context,
  connection: Connection,
  { game, side }: { game: string; side: string },
  attachments: APIAttachment[],
  known: Record<string, string> = {},
): Promise<{ pictures: Record<string, string>; notes: string[] }> {
  const pictures: Record<string, string> = {};
  const notes: string[] = [];
  for (const attachment of attachments.slice(0, MOST_PICTURES)) {
    try {
      pictures[attachment.id] =
        known[attachment.id] ??
        (await uploadPicture(
          context,
          { ...gmOf(game), role: 'taccom', side },
          await persevere(connection, attachment, LIMITS.pictureBytes),
        ));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notes.push(`⚠️ ${markdownText(`${attachment.filename} was not kept. ${error.message}`)}`);
    }
  }
  return { pictures, notes };
}
