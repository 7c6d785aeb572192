import { z } from 'zod';
import { amendmentsSchema, interludeIdSchema, ticksSchema } from '../api/campaigns.ts';
import { jsonColumn } from './codec.ts';
import type { Reader, Writer } from './tables.ts';

/** The GM's overrules and interludes for a round. `judged` has a hash of each overruled unit's order at the time. */
export const heldAmendmentsSchema = amendmentsSchema.extend({
  judged: z.record(z.string(), z.string()),
  interludeIds: z.array(interludeIdSchema).optional(),
  ticks: ticksSchema.optional(),
});
export type HeldAmendments = z.infer<typeof heldAmendmentsSchema>;

const amendmentsColumn = jsonColumn('amendments.data', heldAmendmentsSchema);

export async function readAmendments(reader: Reader, game: string, round: number): Promise<Required<HeldAmendments>> {
  const held = await reader
    .selectFrom('amendments')
    .select('data')
    .where((row) => row.and({ game, round }))
    .executeTakeFirst();
  return identified(held ? amendmentsColumn.read(held.data) : { overrules: {}, interludes: [], judged: {} });
}

/** Interludes that were stored without ids go by their places, which the next change stores as their ids. */
function identified(amendments: HeldAmendments): Required<HeldAmendments> {
  const { interludes, interludeIds: ids = [], ticks = [] } = amendments;
  const fit = ids.length === interludes.length && new Set(ids).size === ids.length;
  return { ...amendments, ticks, interludeIds: fit ? ids : interludes.map((_, index) => `event-${index + 1}`) };
}

export async function writeAmendments(
  writer: Writer,
  game: string,
  round: number,
  amendments: HeldAmendments,
): Promise<void> {
  const data = amendmentsColumn.write(amendments);
  await writer
    .insertInto('amendments')
    .values({ game, round, data })
    .onConflict((conflict) => conflict.columns(['game', 'round']).doUpdateSet({ data }))
    .execute();
}
