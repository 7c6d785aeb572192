import { REFEREE } from '../kernel/index.ts';
import { expectSound } from '../platform/decoding.ts';
import { knowsArt } from './campaigns/art.ts';
import type { Context } from './context.ts';
import { Declined } from './failure.ts';
import type { Download } from './replies.ts';
import { viewerOf, type Actor } from './seats/actor.ts';
import { showPicture } from './storage/picture-viewers.ts';
import { findPicture, insertPicture } from './storage/pictures.ts';

/** Stores a picture where only its sender's side can see it, and returns its hash. */
export async function uploadPicture(context: Context, actor: Actor, bytes: Uint8Array): Promise<string> {
  const { hash, type } = await context.workers.run('inspectPicture', bytes);
  await expectSound(bytes);
  await context.database.change(actor.game, async (writer) => {
    await insertPicture(writer, actor.game, { hash, type, bytes });
    await showPicture(writer, actor.game, hash, viewerOf(actor));
  });
  return hash;
}

export async function downloadPicture(context: Context, actor: Actor, hash: string): Promise<Download> {
  const viewer = (await knowsArt(context, actor.game, viewerOf(actor), hash)) ? REFEREE : viewerOf(actor);
  const picture = await findPicture(context.database.reader, actor.game, viewer, hash);
  if (!picture) throw new Declined('not-found', 'There is no such picture.');
  return { type: picture.type, contents: picture.bytes, immutable: true };
}
