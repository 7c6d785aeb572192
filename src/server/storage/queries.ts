import { z } from 'zod';
import { REFEREE } from '../../kernel/index.ts';
import { queryRowSchema } from '../api/orders.ts';
import { announce } from './changes.ts';
import { jsonColumn } from './codec.ts';
import { traceSchema } from './posts.ts';
import { batches, type Reader, type Writer } from './tables.ts';

/** A query as it is stored and exported: what seats are shown, and what it is known by when its post is read again. */
export const keptQuerySchema = z.object({
  row: queryRowSchema,
  trace: traceSchema,
  /** The id of its message, where that is known. */
  post: z.string().optional(),
  /** Its place in its round's list. */
  place: z.int().min(0).max(1e9),
});
export type KeptQuery = z.infer<typeof keptQuerySchema>;

const queryColumn = jsonColumn('queries.data', keptQuerySchema);

/** A round's queries, oldest first, whatever has become of them. */
export async function readQueries(reader: Reader, game: string, round: number): Promise<KeptQuery[]> {
  const found = await reader
    .selectFrom('queries')
    .select('data')
    .where((row) => row.and({ game, round }))
    .orderBy('place')
    .execute();
  return found.map(({ data }) => queryColumn.read(data));
}

/** Stores some of a round's queries, and tells each side whose list has changed. */
export async function writeQueries(
  writer: Writer,
  game: string,
  round: number,
  queries: readonly KeptQuery[],
): Promise<void> {
  if (queries.length === 0) return;
  const byId = new Map(queries.map((query) => [query.row.id, query]));
  for (const some of batches([...byId])) {
    await writer
      .insertInto('queries')
      .values(some.map(([id, query]) => ({ game, round, id, place: query.place, data: queryColumn.write(query) })))
      .onConflict((conflict) =>
        conflict.columns(['game', 'round', 'id']).doUpdateSet((column) => ({ data: column.ref('excluded.data') })),
      )
      .execute();
  }
  await announce(writer, game, [REFEREE, ...queries.flatMap(({ row }) => row.side ?? [])], { type: 'queries' });
}
