import { settleMarks, type DrawnMark } from '../../campaign/pictures/index.ts';
import type { Point } from '../../geometry/index.ts';
import { must } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import { reviewFew, type Campaign, type Order, type OrderNote } from '../../rulesets/meta-campaign/index.ts';

/** One unit's marks, or one that may be any of a stack's, and what a person has made of them. */
export interface DrawnEntry {
  marks: DrawnMark[];
  /** An order that they picked, dragged or drew in its place. */
  chosen?: Order;
  isLeftOut?: boolean;
}

/** What an entry comes to: an order, or a doubt with the legal orders that it may mean. */
export interface DrawnResult {
  unit: string | null;
  order?: Order;
  doubt?: OrderNote;
  /** It is for none of the units in the seat's charge. */
  isForeign: boolean;
}

export const entriesOf = (marks: readonly DrawnMark[]): DrawnEntry[] =>
  [...groupBy(marks, (mark) => mark.unit ?? mark).values()].map((own) => ({ marks: own }));

export const unitOf = ({ chosen, marks }: DrawnEntry): string | null => chosen?.unit ?? marks[0]?.unit ?? null;

/** `view` is that of the picture's side. */
export function outcomeOf(view: Campaign, charge: readonly string[], { marks, chosen }: DrawnEntry): DrawnResult {
  if (chosen) return { unit: chosen.unit, order: chosen, isForeign: false };
  const { unit, order, problem } = must(settleMarks(view, marks)[0]);
  const candidates = unit === null ? marks.flatMap((mark) => mark.candidates) : [unit];
  if (!candidates.some((id) => charge.includes(id))) return { unit, isForeign: true };
  const fits = (reading: Order) => charge.includes(reading.unit) && reviewFew(view, [reading]).plans.length > 0;
  return { unit, order, doubt: problem && { ...problem, readings: problem.readings?.filter(fits) }, isForeign: false };
}

/** The entries with one replaced or added. A unit takes one order, so any other for the same unit is left out. */
export function withEntry(entries: readonly DrawnEntry[], index: number, entry: DrawnEntry): DrawnEntry[] {
  const unit = entry.isLeftOut ? null : unitOf(entry);
  const others = entries.map((other) =>
    unit !== null && unitOf(other) === unit ? { ...other, isLeftOut: true } : other,
  );
  return others.toSpliced(index, 1, entry);
}

/** The end of an entry's line, if that can be dragged. */
export function endOf({ marks }: DrawnEntry, { order, isForeign }: DrawnResult): Point | undefined {
  if (order) return order.at ?? order.path?.at(-1);
  const points = (!isForeign && marks.length === 1 && marks[0]?.points) || [];
  return points.length > 1 ? points.at(-1) : undefined;
}

/** The entry with its end somewhere else. That settles which tile a mark ends in, and no other doubt. */
export function endingAt(entry: DrawnEntry, { order }: DrawnResult, end: Point): DrawnEntry {
  if (order)
    return { ...entry, chosen: order.at ? { ...order, at: end } : { ...order, path: order.path?.with(-1, end) } };
  const moved = ({ points, doubt, otherEnds = [], ...mark }: DrawnMark): DrawnMark => ({
    ...mark,
    points: points.with(-1, end),
    doubt: otherEnds.length > 0 ? undefined : doubt,
  });
  return { ...entry, marks: entry.marks.map(moved) };
}
