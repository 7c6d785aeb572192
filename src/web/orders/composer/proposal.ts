import { useMemo } from 'react';
import { runningReview, type OrderNote, type Review } from '../../../rulesets/meta-campaign/index.ts';
import { amended, rolePlayOf } from '../amending.ts';
import { unsentOf, finishedPart, ordersFrom, withTyped, type UnsentOrder } from '../unsent.ts';
import { offersTaken, optionsFor } from '../options.ts';
import { readTyped, type Typed } from '../typed.ts';
import type { ComposerInput, Work } from './work.ts';

const UNTYPED: Typed = { orders: [], problems: [], warnings: [] };
const UNDRAWN: UnsentOrder = {};

export type Proposal = ReturnType<typeof useProposal>;

/** The orders that some work comes to, and the round as it would be with them. */
export function useProposal(
  { view, units, orders, problems, rows, wording }: ComposerInput,
  work: Work,
  changed: boolean,
) {
  const { unsent: edited, manner, text, unadded, step } = work;
  const options = useMemo(() => optionsFor(view, units), [view, units]);
  const given = useMemo(() => {
    const sent = new Map(orders.map((order) => [order.unit, order]));
    const before = (unit: string): UnsentOrder => {
      const [order, row] = [sent.get(unit), rows?.get(unit)];
      if (order && units.length === 1) return unsentOf(view, order);
      return { rp: order ? order.rp : row && rolePlayOf(view, row, wording) };
    };
    return new Map(units.map((unit) => [unit, before(unit)]));
  }, [view, units, orders, rows, wording]);
  const sent = units.length === 1 ? given.get(units[0] ?? '') : undefined;
  const unsent = edited ?? sent ?? UNDRAWN;
  const setting = useMemo(() => ({ view, options, step }), [view, options, step]);
  const { whole, misplaced } = useMemo(() => withTyped(setting, unsent, unadded), [setting, unsent, unadded]);
  const option = options.find(({ kind }) => kind === unsent.type);
  const taken = useMemo(() => offersTaken(view, units, unsent.steps ?? []), [view, units, unsent]);

  const typed = useMemo(
    () => (text?.trim() ? readTyped(view, units, text, { ...wording, earlier: orders }) : UNTYPED),
    [view, units, text, orders, wording],
  );
  const proposed = useMemo(() => {
    // One unit's form shows what it had, so a blank there was meant. Among many, each keeps its own role-play.
    const before = (unit: string) => (sent ? unsent : { rp: given.get(unit)?.rp });
    const fresh = text === null ? ordersFrom(view, units, changed ? whole : UNDRAWN, manner) : typed.orders;
    return fresh.map((order) => amended(order, before(order.unit)));
  }, [view, units, given, sent, unsent, whole, changed, manner, text, typed]);
  const amend = useMemo(() => runningReview(view, orders, problems), [view, orders, problems]);
  const review = useMemo(() => {
    const stays = ({ unit }: { unit: string | null }) => !changed || unit === null || !units.includes(unit);
    const unfinished = changed && text === null && proposed.length === 0;
    const drawn = unfinished ? ordersFrom(view, units, finishedPart(view, units, whole), manner) : proposed;
    const unread = [...problems.filter(stays), ...typed.problems];
    const amendment = { withdrawn: changed ? units : [], orders: drawn, problems: typed.problems };
    return withNotes(amend(amendment), unread, typed.warnings);
  }, [view, units, amend, problems, changed, proposed, typed, text, whole, manner]);

  return { options, option, taken, sent, unsent, setting, whole, misplaced, words: typed.words, proposed, review };
}

/** A review with what reading the posts found, each note once. */
function withNotes(review: Review, problems: readonly OrderNote[], warnings: readonly OrderNote[]): Review {
  const once = (notes: OrderNote[]) => [
    ...new Map(notes.map((note) => [[note.unit, note.reason].join(), note])).values(),
  ];
  return {
    ...review,
    problems: once([...review.problems, ...problems]),
    warnings: once([...review.warnings, ...warnings]),
  };
}
