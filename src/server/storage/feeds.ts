import { must, type Seat } from '../../kernel/index.ts';
import type { Reader, Writer } from './tables.ts';

/** A counter beside the viewers' own, which goes up when someone may have lost the right to listen. */
export const ACCESS = '@access';

/** Counts one more on each of some counters, and gives their new counts. */
export function advanceAll(
  writer: Writer,
  game: string,
  viewers: string[],
): Promise<{ viewer: string; latest: number }[]> {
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

/** The id of each viewer's latest change. */
export async function latestChanges(reader: Reader, game: string): Promise<Map<Seat, number>> {
  const feeds = await reader.selectFrom('feeds').select(['viewer', 'latest']).where('game', '=', game).execute();
  return new Map(feeds.map(({ viewer, latest }) => [viewer, latest]));
}
