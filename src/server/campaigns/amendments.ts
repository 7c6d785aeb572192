import { z } from 'zod';
import { revisionOf } from '../../campaign/revisions.ts';
import { compareIds, lookUp, validate } from '../../kernel/index.ts';
import type { Campaign, Interlude, Order, OrderNote, ResolveCommand } from '../../rulesets/meta-campaign/index.ts';
import { amendmentsSchema, interludeIdSchema } from '../api/campaigns.ts';
import type { BodyOf, Draft, OrderRow } from '../api/index.ts';
import { digest, newId } from '../secrets.ts';
import type { Reader, Writer } from '../storage/tables.ts';

/** The GM's overrules and interludes for a round. `judged` has a hash of each overruled unit's order at the time. */
export const heldAmendmentsSchema = amendmentsSchema.extend({
  judged: z.record(z.string(), z.string()),
  interludeIds: z.array(interludeIdSchema).optional(),
});
export type HeldAmendments = z.infer<typeof heldAmendmentsSchema>;

export async function readAmendments(reader: Reader, game: string, round: number): Promise<Required<HeldAmendments>> {
  const held = await reader
    .selectFrom('amendments')
    .select('data')
    .where((row) => row.and({ game, round }))
    .executeTakeFirst();
  return identified(held ? (JSON.parse(held.data) as HeldAmendments) : { overrules: {}, interludes: [], judged: {} });
}

/** Interludes that were stored without ids go by their places, which the next change stores as their ids. */
function identified(amendments: HeldAmendments): Required<HeldAmendments> {
  const { interludes, interludeIds: ids = [] } = amendments;
  const fit = ids.length === interludes.length && new Set(ids).size === ids.length;
  return { ...amendments, interludeIds: fit ? ids : interludes.map((_, index) => `event-${index + 1}`) };
}

/** The interludes after a request. Where it replaces the whole list, those that it left as they were keep their ids. */
export function amendInterludes(
  held: Required<HeldAmendments>,
  { interludes: list = held.interludes, interludesById = {} }: BodyOf<'PATCH /api/campaigns/:game/draft'>,
): Pick<Draft, 'interludes' | 'interludeIds'> {
  const unclaimed = new Map(held.interludeIds.map((id, index) => [id, revisionOf(held.interludes[index])]));
  const byId = new Map<string, Interlude>();
  for (const interlude of list) {
    const revision = revisionOf(interlude);
    const id = [...unclaimed.keys()].find((other) => unclaimed.get(other) === revision) ?? newId();
    unclaimed.delete(id);
    byId.set(id, interlude);
  }
  for (const [id, interlude] of Object.entries(interludesById)) {
    if (interlude) byId.set(id, interlude);
    else byId.delete(id);
  }
  const interludes = validate(amendmentsSchema.shape.interludes, [...byId.values()], ['interludes']);
  return { interludes, interludeIds: [...byId.keys()] };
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
