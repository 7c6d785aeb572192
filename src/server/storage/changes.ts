import { must, type Seat } from '../../kernel/index.ts';
import type { Change } from '../api/index.ts';
import type { Reader, Writer } from './tables.ts';

/** How many of a viewer's changes are kept for resuming. */
export const CHANGES_KEPT = 2000;
const PRUNE_EVERY = 200;

/** A counter beside the viewers' own, which goes up when someone may have lost the right to listen. */
export const ACCESS = '@access';

/** Counts one more on each of some counters, and gives their new counts. */
function advanceAll(writer: Writer, game: string, viewers: string[]): Promise<{ viewer: string; latest: number }[]> {
  return writer
    .insertInto('feeds')
    .values(viewers.map((viewer) => ({ game, viewer, latest: 1 })))
    .onConflict((conflict) =>
      conflict.columns(['game', 'viewer']).doUpdateSet((column) => ({ latest: column('feeds.latest', '+', 1) })),
    )
    .returning(['viewer', 'latest'])
    .execute();
}

/** Counts one more for a viewer, or for another of a game's counters. */
export async function advance(writer: Writer, game: string, viewer: string): Promise<number> {
  const [feed] = await advanceAll(writer, game, [viewer]);
  return must(feed, 'a counter').latest;
}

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

/** The id of each viewer's latest change. */
export async function latestChanges(reader: Reader, game: string): Promise<Map<Seat, number>> {
  const feeds = await reader.selectFrom('feeds').select(['viewer', 'latest']).where('game', '=', game).execute();
  return new Map(feeds.map(({ viewer, latest }) => [viewer, latest]));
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
