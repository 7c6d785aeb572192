import { revisionOf } from '../../campaign/revisions.ts';
import { compareIds, lookUp, validate } from '../../kernel/index.ts';
import {
  withArrivals,
  type Campaign,
  type Interlude,
  type Order,
  type OrderNote,
  type ResolveCommand,
} from '../../rulesets/meta-campaign/index.ts';
import { amendmentsSchema, ticksSchema } from '../api/campaigns.ts';
import type { BodyOf, Draft, OrderRow } from '../api/index.ts';
import { digest, newId } from '../secrets.ts';
import type { HeldAmendments } from '../storage/amendments.ts';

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

/** The ticks after a request. Each names its own matter, so two GMs' ticks never clash. */
export function amendTicks(held: readonly string[], changes: Record<string, boolean> = {}): string[] {
  const ticks = new Set(held);
  for (const [key, ticked] of Object.entries(changes)) {
    if (ticked) ticks.add(key);
    else ticks.delete(key);
  }
  return validate(ticksSchema, [...ticks], ['ticks']);
}

/** Role-play is left out: a player who rewrites it has not changed the order. */
export function orderHash(order: Order | null | undefined): string {
  const fields = Object.entries(order ?? {}).filter(([field]) => field !== 'rp');
  return digest(JSON.stringify(fields.sort(([a], [b]) => compareIds(a, b)))).slice(0, 16);
}

/** Tells whether a unit takes part in the round: it is alive as that opens, or an interlude brings it on. */
function inPlayTest(state: Campaign, interludes: readonly Interlude[]): (unit: string) => boolean {
  const lives = ({ units }: Campaign, unit: string) => (lookUp(units, unit)?.health ?? 0) > 0;
  let cast: Campaign | undefined;
  return (unit) => lives(state, unit) || lives((cast ??= withArrivals(state, interludes)), unit);
}

/** The overrules that the GM made on an order or a unit that is no longer what it was. */
export function overtaken(
  state: Campaign,
  rows: Map<string, OrderRow>,
  { overrules, interludes, judged }: HeldAmendments,
): Draft['stale'] {
  const isInPlay = inPlayTest(state, interludes);
  return Object.keys(overrules).flatMap((unit) => {
    if (!isInPlay(unit)) return { unit, reason: `${unit} is no longer in play, so its overrule is left out.` };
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
  const isInPlay = inPlayTest(state, interludes);
  const plain = ({ unit, rule, reason }: OrderNote) => ({ unit, rule, reason });
  return {
    type: 'resolve',
    orders: all.flatMap(({ order }) => order ?? []),
    problems: all.flatMap(({ problem }) => problem ?? []).map(plain),
    warnings: all.flatMap(({ warnings }) => warnings).map(plain),
    overrules: Object.fromEntries(Object.entries(overrules).filter(([unit]) => isInPlay(unit))),
    interludes,
  };
}
