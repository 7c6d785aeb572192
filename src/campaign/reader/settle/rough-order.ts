import type { Grid, Point } from '../../../geometry/index.ts';
import { placeOf, type Order, type OrderType, type Profile } from '../../../rulesets/meta-campaign/index.ts';
import type { Parse, Speaker } from '../grammar/index.ts';
import type { Term } from '../lexicon/terms.ts';

export interface Complaint {
  rule: string;
  reason: string;
}

/** An order as it is being worked out from a parse. */
export interface RoughOrder extends Speaker {
  parse: Parse;
  grid: Grid;
  profile: Profile;
  here: Point | null;
  order: Order;
  /** The first of these is the problem that is reported. */
  faults: Complaint[];
  warnings: Complaint[];
  /** What it may have meant, if not `order`. */
  readings: Order[];
}

export function fail(rough: RoughOrder, reason: string, readings: Order[] = [], rule = 'MC-49'): void {
  rough.faults.push({ rule, reason });
  rough.readings.push(...readings);
}

export function warn(rough: RoughOrder, reason: string, rule = 'MC-49'): void {
  rough.warnings.push({ rule, reason });
}

export const typed = ({ unit }: RoughOrder, type: OrderType, rest: Partial<Order> = {}): Order => ({
  unit: unit.id,
  type,
  ...rest,
});

/** The units and structures that a word could stand for: "the bridge" is any bridge that the side knows of. */
export function referents(
  { known: { view } }: Speaker,
  { unit, structure, kind }: Term,
): { id: string; at: Point | null }[] {
  if (unit) return [{ id: unit.id, at: placeOf(view, unit) }];
  if (structure) return [structure];
  return Object.values(view.structures).filter((each) => each.kind === kind && each.hits > 0);
}

export const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];
