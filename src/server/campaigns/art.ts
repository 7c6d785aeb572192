import { LIMITS, SPECTATOR, type Seat } from '../../kernel/index.ts';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { picturesAmong, readPictures, type StoredPicture } from '../storage/pictures.ts';
import type { Reader } from '../storage/tables.ts';
import { readCampaign, type OpenCampaign } from './open.ts';

/** Token art is stored as the GM's own picture. Who else may have it follows from their view, so a roll back takes it away again. */
export async function knowsArt(context: Context, game: string, viewer: Seat, hash: string): Promise<boolean> {
  if ((await context.database.gameRow(game)).ruleset !== metaCampaign.id) return false;
  const { opened } = await readCampaign(context, game);
  return Object.values(opened.view(viewer).art ?? {}).includes(hash);
}

/** What a worker needs to draw any seat's map. It draws only what that seat's view names. */
export async function picturesToDraw(reader: Reader, { row, state }: OpenCampaign): Promise<StoredPicture[]> {
  const art = await picturesAmong(reader, row.id, Object.values(state.art ?? {}));
  return [...(await readPictures(reader, row.id, SPECTATOR)), ...art];
}

export async function expectArt(reader: Reader, game: string, hash: string): Promise<void> {
  const [picture] = await picturesAmong(reader, game, [hash]);
  if (!picture) throw new Declined('invalid', 'There is no such picture. Upload it first.');
  if (picture.bytes.length > LIMITS.artBytes)
    throw new Declined('invalid', `Token art may be at most ${LIMITS.artBytes / 1024 / 1024} MB.`);
}
