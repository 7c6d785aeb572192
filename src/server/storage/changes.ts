import type { Seat } from '../../kernel/index.ts';
import type { Change } from '../api/index.ts';
import { advanceAll } from './feeds.ts';
import type { Reader, Writer } from './tables.ts';

/** How many of a viewer's changes are kept for resuming. */
export const CHANGES_KEPT = 2000;
const PRUNE_EVERY = 200;

/** Records a change for the viewers who may know of it, and for no other. */
export async function announce(writer: Writer, game: string, viewers: Iterable<Seat>, change: Change): Promise<void> {
  const told = [...new Set(viewers)];
  if (told.length === 0) return;
  const data = JSON.stringify(change);
  const feeds = await advanceAll(writer, game, told);
  const rows = feeds.map(({ viewer, latest: id }) => ({ game, viewer, id, data }));
  await writer.insertInto('changes').values(rows).execute();
  for (const { viewer, id } of rows) {
    if (id % PRUNE_EVERY !== 0) continue;
    const feed = writer.deleteFrom('changes').where('game', '=', game).where('viewer', '=', viewer);
    await feed.where('id', '<=', id - CHANGES_KEPT).execute();
  }
}

export function changesBetween(
  reader: Reader,
  game: string,
  viewer: Seat,
  [after, last]: [number, number],
): Promise<{ id: number; data: string }[]> {
  const feed = reader
    .selectFrom('changes')
    .select(['id', 'data'])
    .where('game', '=', game)
    .where('viewer', '=', viewer);
  return feed.where('id', '>', after).where('id', '<=', last).orderBy('id').execute();
}
