import { z } from 'zod';
import { jsonColumn } from './codec.ts';
import { batches, type Reader, type Writer } from './tables.ts';

/** What is kept of a post, to know it when the channel is pasted again. */
export const traceSchema = z.object({
  words: z.string(),
  /** A hash of what it was read as. */
  meaning: z.string(),
  /** The message's id, or the minute it was sent: "Today" becomes "Yesterday", and the hour depends on who copies it. */
  mark: z.string().optional(),
  /** The earliest and the latest that it can have been sent, in milliseconds since 1970. */
  sent: z.tuple([z.number(), z.number()]).optional(),
  /** It was turned down, and may yet be taken. */
  skipped: z.literal(true).optional(),
});
export type Trace = z.infer<typeof traceSchema>;

const tracesColumn = jsonColumn('posts.data', z.array(traceSchema));

export async function readTraces(
  reader: Reader,
  game: string,
  round: number,
  units: string[],
): Promise<Map<string, Trace[]>> {
  const traces = new Map<string, Trace[]>();
  const query = reader.selectFrom('posts').select(['unit', 'data']).where('game', '=', game).where('round', '=', round);
  for (const some of batches(units)) {
    for (const { unit, data } of await query.where('unit', 'in', some).execute())
      traces.set(unit, tracesColumn.read(data));
  }
  return traces;
}

export async function writeTraces(
  writer: Writer,
  game: string,
  round: number,
  traces: Iterable<[string, Trace[]]>,
): Promise<void> {
  for (const some of batches([...traces])) {
    await writer
      .insertInto('posts')
      .values(some.map(([unit, read]) => ({ game, round, unit, data: tracesColumn.write(read) })))
      .onConflict((conflict) =>
        conflict.columns(['game', 'round', 'unit']).doUpdateSet((column) => ({ data: column.ref('excluded.data') })),
      )
      .execute();
  }
}
