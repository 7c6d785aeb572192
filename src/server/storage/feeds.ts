import type { QueryCreator } from 'kysely';
import { must, type Seat } from '../../kernel/index.ts';
import type { Reader, DatabaseTables, Writer } from './tables.ts';

/** A counter beside the viewers' own, which goes up when someone may have lost the right to listen. */
export const ACCESS = '@access';

/** Adds to some counters, and gives their new counts. */
export function advanceAll(
  statement: QueryCreator<DatabaseTables>,
  game: string,
  steps: Iterable<[viewer: string, step: number]>,
): Promise<{ viewer: string; latest: number }[]> {
  return statement
    .insertInto('feeds')
    .values([...steps].map(([viewer, latest]) => ({ game, viewer, latest })))
    .onConflict((conflict) =>
      conflict
        .columns(['game', 'viewer'])
        .doUpdateSet((column) => ({ latest: column('feeds.latest', '+', column.ref('excluded.latest')) })),
    )
    .returning(['viewer', 'latest'])
    .execute();
}

/** A query for what a counter will be after some steps. One that has no row yet is at 0. */
export function countAfter(reader: Reader, game: string, viewer: string, steps: number) {
  const feed = reader.selectFrom('feeds').where('game', '=', game).where('viewer', '=', viewer);
  return feed.select((row) => row(row.fn.coalesce(row.fn.max('latest'), row.lit(0)), '+', steps).as('count'));
}

/** Counts one more for a viewer, or for another of a game's counters. */
export async function advance(writer: Writer, game: string, viewer: string): Promise<number> {
  const [feed] = await advanceAll(writer, game, [[viewer, 1]]);
  return must(feed, 'a counter').latest;
}

/** The id of each viewer's latest change. */
export async function latestChanges(reader: Reader, game: string): Promise<Map<Seat, number>> {
  const feeds = await reader.selectFrom('feeds').select(['viewer', 'latest']).where('game', '=', game).execute();
  return new Map(feeds.map(({ viewer, latest }) => [viewer, latest]));
}
