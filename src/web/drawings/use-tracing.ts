import { useMemo, useState } from 'react';
import type { PictureReading } from '../../campaign/pictures/index.ts';
import { REFEREE } from '../../kernel/index.ts';
import { metaCampaign, type Order, type OrderNote, type Plan } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { amended, rolePlayOf } from '../orders/amending.ts';
import { useComposer } from '../orders/use-composer.ts';
import { entriesOf, outcomeOf, unitOf, withEntry, type DrawnEntry, type DrawnResult } from './entries.ts';

/** An entry, what it comes to, and what the rules say to that. With a `plan`, it will be sent. */
export interface Traced extends DrawnResult {
  entry: DrawnEntry;
  plan?: Plan;
  problem?: OrderNote;
  warnings: OrderNote[];
}

export type Tracing = ReturnType<typeof useTracing>;

/** The orders that a picture's marks come to, as a person settles and changes them. Nothing is stored. */
export function useTracing(reading: PictureReading | undefined, side: string, charge: readonly string[]) {
  const { view, rows, orders: pending, problems: unread, status } = useCampaign();
  const known = useMemo(() => (view.viewer === REFEREE ? metaCampaign.view(view, side) : view), [view, side]);
  const read = useMemo(() => entriesOf(reading?.outcome === 'placed' ? reading.marks : []), [reading]);
  const [changed, setChanged] = useState({ read, entries: read });
  const entries = changed.read === read ? changed.entries : read;
  const outcomes = useMemo(
    () => entries.map((entry) => ({ entry, ...outcomeOf(known, charge, entry) })),
    [known, charge, entries],
  );
  const drawn = useMemo(
    () =>
      outcomes.flatMap(({ entry, order }) => {
        if (!order || entry.isLeftOut) return [];
        const row = rows.get(order.unit);
        return amended(order, { group: row?.order?.group, rp: row && rolePlayOf(view, row, status.settings) });
      }),
    [outcomes, rows, view, status.settings],
  );
  const round = useMemo(() => {
    const stays = ({ unit }: { unit: string | null }) => drawn.every((order) => order.unit !== unit);
    return { orders: [...pending.filter(stays), ...drawn], problems: unread.filter(stays) };
  }, [drawn, pending, unread]);

  const [editing, edit] = useState<string | null>(null);
  const units = useMemo(() => (editing === null ? [] : [editing]), [editing]);
  const composer = useComposer({ view, units, ...round, rows, wording: status.settings, alone: true });
  const { plans, problems, warnings } = composer.review;
  const traced = outcomes.map((outcome): Traced => {
    const own = ({ unit }: { unit: string | null }) =>
      !!outcome.order && !outcome.entry.isLeftOut && unit === outcome.unit;
    const problem = problems.find(own);
    return { ...outcome, plan: problem ? undefined : plans.find(own), problem, warnings: warnings.filter(own) };
  });

  const put = (index: number, entry: DrawnEntry) => setChanged({ read, entries: withEntry(entries, index, entry) });
  const keep = (chosen: Order) => {
    const index = entries.findIndex((entry) => unitOf(entry) === chosen.unit);
    put(index < 0 ? entries.length : index, { marks: entries[index]?.marks ?? [], chosen });
    edit(null);
  };
  const orders = drawn.filter(({ unit }) => traced.some(({ plan }) => plan?.unit === unit));
  const inForm = plans.filter(({ unit }) => unit === editing);
  const edited = inForm.map((plan): Traced => ({
    entry: { marks: [] },
    unit: plan.unit,
    plan,
    warnings: [],
    isForeign: false,
  }));
  return { traced, edited, orders, put, composer, editing, edit, keep };
}
