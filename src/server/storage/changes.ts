import { z } from 'zod';
import type { Seat } from '../../kernel/index.ts';
import type { Change } from '../api/index.ts';
import { following, inTurn, type Insert } from './chaining.ts';
import { jsonColumn, outlined } from './codec.ts';
import { advanceAll, countAfter } from './feeds.ts';
import type { Reader, Writer } from './tables.ts';

/** How many of a viewer's changes are kept for resuming. */
export const CHANGES_KEPT = 2000;
const PRUNE_EVERY = 200;

const changeColumn = jsonColumn('changes.data', outlined<Change>({ type: z.string() }));

export const changeIn = ({ data }: { data: string }): Change => changeColumn.read(data);

/** A change, and the viewers who may know of it. */
export interface Announcement {
  viewers: Iterable<Seat>;
  change: Change;
}

/** Records a change for the viewers who may know of it, and for no other. */
export function announce(writer: Writer, game: string, viewers: Iterable<Seat>, change: Change): Promise<void> {
  return announceAll(writer, game, [{ viewers, change }]);
}

/** Makes some inserts and records the changes that they are, in one statement where the database can. */
export async function announceAll(
  writer: Writer,
  game: string,
  announcements: readonly Announcement[],
  inserts: readonly Insert[] = [],
): Promise<void> {
  const steps = new Map<Seat, number>();
  const rows = announcements.flatMap(({ viewers, change }) => {
    const data = JSON.stringify(change);
    return [...new Set(viewers)].map((viewer) => {
      const step = (steps.get(viewer) ?? 0) + 1;
      steps.set(viewer, step);
      return { game, viewer, id: countAfter(writer, game, viewer, step), data };
    });
  });
  if (rows.length === 0) return inTurn(inserts);
  const statement = await following(writer, [...inserts, writer.insertInto('changes').values(rows)]);
  for (const { viewer, latest } of await advanceAll(statement, game, steps)) {
    if (latest % PRUNE_EVERY >= (steps.get(viewer) ?? 0)) continue;
    const feed = writer.deleteFrom('changes').where('game', '=', game).where('viewer', '=', viewer);
    await feed.where('id', '<=', latest - CHANGES_KEPT).execute();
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
