import { SPECTATOR, type Seat } from '../../kernel/index.ts';
import type { Reader, Writer } from './tables.ts';

/** Lets a viewer see a picture. What a spectator may see, everyone may. */
export async function showPicture(writer: Writer, game: string, hash: string, viewer: Seat): Promise<void> {
  await writer
    .insertInto('picture_viewers')
    .values({ game, hash, viewer })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A query for the hashes that a viewer has been shown. */
export function shownTo(reader: Reader, game: string, viewer: Seat) {
  const shown = reader.selectFrom('picture_viewers').select('hash').where('game', '=', game);
  return shown.where('viewer', 'in', [viewer, SPECTATOR]);
}
