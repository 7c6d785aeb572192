import { LIMITS, type Seat } from '../../kernel/index.ts';
import type { Drawables } from '../../platform/decoding.ts';
import { metaCampaign, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import { backdropOf } from '../backdrops.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { picturesAmong } from '../storage/pictures.ts';
import type { Reader } from '../storage/tables.ts';
import { readCampaign } from './open.ts';
import { embedded } from './tasks.ts';

/** Token art is stored as the GM's own picture. Who else may have it follows from their view, so a roll back takes it away again. */
export async function knowsArt(context: Context, game: string, viewer: Seat, hash: string): Promise<boolean> {
  if ((await context.database.gameRow(game)).ruleset !== metaCampaign.id) return false;
  const { opened } = await readCampaign(context, game);
  return Object.values(opened.view(viewer).art ?? {}).includes(hash);
}

/** What a worker needs to draw any seat's map of some positions. It draws only what that seat's view names. */
export async function picturesToDraw(
  context: Context,
  game: string,
  positions: readonly Campaign[],
  grounds = positions.flatMap(({ board }) => board.picture?.hash ?? []),
): Promise<Drawables> {
  const named = new Set(positions.flatMap(({ art = {} }) => Object.values(art)));
  const art = await picturesAmong(context.database.reader, game, [...named]);
  const drawables: Record<string, Drawables[string]> = embedded(art);
  for (const hash of grounds) {
    const backdrop = await backdropOf(context, game, hash);
    if (backdrop) drawables[hash] = backdrop;
  }
  return drawables;
}

export async function expectArt(reader: Reader, game: string, hash: string): Promise<void> {
  const [picture] = await picturesAmong(reader, game, [hash]);
  if (!picture) throw new Declined('invalid', 'There is no such picture. Upload it first.');
  if (picture.bytes.length > LIMITS.artBytes)
    throw new Declined('invalid', `Token art may be at most ${LIMITS.artBytes / 1024 / 1024} MB.`);
}
