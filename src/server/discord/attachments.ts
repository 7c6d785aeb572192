import { setTimeout as sleep } from 'node:timers/promises';
import type { APIAttachment } from 'discord.js';
import { markdownText } from '../../campaign/report/index.ts';
import { InputError, LIMITS } from '../../kernel/index.ts';
import type { Context } from '../context.ts';
import { uploadPicture } from '../pictures.ts';
import { isAttachmentUrl } from './addresses.ts';
import type { Connection } from './connection.ts';
import { gmOf } from './people.ts';

export const MOST_PICTURES = 10;
const TRIES = 3;
const TIMEOUT_MILLISECONDS = 30_000;

export const isPicture = ({ content_type: type, filename }: APIAttachment): boolean =>
  type?.startsWith('image/') ?? /\.(?:png|jpe?g|webp|gif)$/i.test(filename);

const tooLarge = () => new InputError(`It is larger than ${LIMITS.pictureBytes / 2 ** 20} MiB.`);

async function download(connection: Connection, { url, size }: APIAttachment): Promise<Uint8Array> {
  if (!isAttachmentUrl(url, connection.options.attachmentOrigins))
    throw new InputError("It is not on Discord's own hosts.");
  if (size > LIMITS.pictureBytes) throw tooLarge();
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
    if (length > LIMITS.pictureBytes) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function persevere(connection: Connection, attachment: APIAttachment): Promise<Uint8Array> {
  for (let tried = 1; ; tried++) {
    try {
      return await download(connection, attachment);
    } catch (error) {
      if (error instanceof InputError || connection.signal.aborted) throw error;
      if (tried === TRIES) throw new InputError('It could not be fetched from Discord. Post it again.');
      await sleep(500 * tried);
    }
  }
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
          await persevere(connection, attachment),
        ));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notes.push(`⚠️ ${markdownText(`${attachment.filename} was not kept. ${error.message}`)}`);
    }
  }
  return { pictures, notes };
}
