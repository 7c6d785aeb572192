import { z } from 'zod';
import { compareIds, lookUp } from '../../kernel/index.ts';
import type { Campaign, Order, OrderNote, ResolveCommand } from '../../rulesets/meta-campaign/index.ts';
import { amendmentsSchema } from '../api/campaigns.ts';
import type { Draft, OrderRow } from '../api/index.ts';
import { digest } from '../secrets.ts';
import type { Reader, Writer } from '../storage/tables.ts';

/** The GM's overrules and interludes for a round. `judged` has a hash of each overruled unit's order at the time. */
export const heldAmendmentsSchema = amendmentsSchema.extend({ judged: z.record(z.string(), z.string()) });
export type HeldAmendments = z.infer<typeof heldAmendmentsSchema>;

export async function readAmendments(reader: Reader, game: string, round: number): Promise<HeldAmendments> {
  const held = await reader
    .selectFrom('amendments')
    .select('data')
    .where((row) => row.and({ game, round }))
    .executeTakeFirst();
  return held ? (JSON.parse(held.data) as HeldAmendments) : { overrules: {}, interludes: [], judged: {} };
}

export async function writeAmendments(
  writer: Writer,
  game: string,
  round: number,
  amendments: HeldAmendments,
): Promise<void> {
  const data = JSON.stringify(amendments);
  await writer
    .insertInto('amendments')
    .values({ game, round, data })
    .onConflict((conflict) => conflict.columns(['game', 'round']).doUpdateSet({ data }))
    .execute();
}

/** Role-play is left out: a player who rewrites it has not changed the order. */
export function orderHash(order: Order | null | undefined): string {
  const fields = Object.entries(order ?? {}).filter(([field]) => field !== 'rp');
  return digest(JSON.stringify(fields.sort(([a], [b]) => compareIds(a, b)))).slice(0, 16);
}

const isInPlay = (state: Campaign, unit: string) => (lookUp(state.units, unit)?.health ?? 0) > 0;

/** The overrules that the GM made on an order or a unit that is no longer what it was. */
export function overtaken(
  state: Campaign,
  rows: Map<string, OrderRow>,
  { overrules, judged }: HeldAmendments,
): Draft['stale'] {
  return Object.keys(overrules).flatMap((unit) => {
    if (!isInPlay(state, unit)) return { unit, reason: `${unit} is no longer in play, so its overrule is left out.` };
    if (lookUp(judged, unit) === orderHash(rows.get(unit)?.order)) return [];
    return { unit, reason: `${unit}'s order has changed since it was overruled. The overrule still applies.` };
  });
}

/** The one command that a round is. */
export function resolveCommand(
  state: Campaign,
  rows: Iterable<OrderRow>,
  { overrules, interludes }: HeldAmendments,
): ResolveCommand {
  const all = [...rows];
  const plain = ({ unit, rule, reason }: OrderNote) => ({ unit, rule, reason });
  return {
    type: 'resolve',
    orders: all.flatMap(({ order }) => order ?? []),
    problems: all.flatMap(({ problem }) => problem ?? []).map(plain),
    warnings: all.flatMap(({ warnings }) => warnings).map(plain),
    overrules: Object.fromEntries(Object.entries(overrules).filter(([unit]) => isInPlay(state, unit))),
    interludes,
  };
}
