import { lookUp, REFEREE, type Picture } from '../kernel/index.ts';
import { cutPicture, needsCutting, type CutPicture } from '../platform/decoding.ts';
import type { PictureSize } from '../render/index.ts';
import type { Context } from './context.ts';
import { Declined } from './failure.ts';
import type { Download } from './replies.ts';
import { viewerOf, type Actor } from './seats/actor.ts';
import { canSeePicture, findPicture } from './storage/pictures.ts';

/** A map's picture, read and cut once for every worker and every page. The caller decides who may see it. */
export function backdropOf(
  { database, backdrops }: Context,
  game: string,
  hash: string,
): Promise<Picture | CutPicture | undefined> {
  const make = async () => {
    const found = await findPicture(database.reader, game, REFEREE, hash);
    if (!found) return undefined;
    const { type, bytes } = found;
    return needsCutting(bytes) ? cutPicture(bytes) : { type, base64: Buffer.from(bytes).toString('base64') };
  };
  return backdrops.fetch(`${game} ${hash}`, { context: make });
}

async function cutFor(context: Context, actor: Actor, hash: string): Promise<CutPicture | undefined> {
  const visible = await canSeePicture(context.database.reader, actor.game, viewerOf(actor), hash);
  const backdrop = visible && (await backdropOf(context, actor.game, hash));
  if (!backdrop) throw new Declined('not-found', 'There is no such picture.');
  return 'panes' in backdrop ? backdrop : undefined;
}

export async function panedSize(context: Context, actor: Actor, hash: string): Promise<{ size: PictureSize | null }> {
  const cut = await cutFor(context, actor, hash);
  return { size: cut ? { width: cut.width, height: cut.height } : null };
}

export async function downloadPane(context: Context, actor: Actor, hash: string, name: string): Promise<Download> {
  const cut = await cutFor(context, actor, hash);
  const pane = cut && lookUp(cut.panes, name);
  if (!pane) throw new Declined('not-found', 'The picture has no such pane.');
  return { type: cut.type, contents: pane, immutable: true };
}
