import type { Point } from '../../geometry/index.ts';
import { placeOf, type Order, type OrderType, type Structure } from '../../rulesets/meta-campaign/index.ts';
import type { Speaker } from './clause.ts';
import type { Intent } from './intent.ts';
import type { Token } from './tokens.ts';

export interface Remark {
  rule: string;
  reason: string;
}

/** An order as it is being worked out from an intent. */
export interface Draft extends Speaker {
  intent: Intent;
  here: Point | null;
  order: Order;
  /** The first of these is the problem that is reported. */
  faults: Remark[];
  warnings: Remark[];
  /** What it may have meant, if not `order`. */
  readings: Order[];
}

export function fail(draft: Draft, reason: string, readings: Order[] = [], rule = 'MC-49'): void {
  draft.faults.push({ rule, reason });
  draft.readings.push(...readings);
}

export function warn(draft: Draft, reason: string, rule = 'MC-49'): void {
  draft.warnings.push({ rule, reason });
}

export const typed = ({ unit }: Draft, type: OrderType, rest: Partial<Order> = {}): Order => ({
  unit: unit.id,
  type,
  ...rest,
});

/** The units and structures that a word could stand for: "the bridge" is any bridge that the side knows of. */
export function referents({ known: { view } }: Speaker, token: Token): { id: string; at: Point | null }[] {
  const standing = (kind: string) => (structure: Structure) => structure.kind === kind && structure.hits > 0;
  if (token.is === 'unit') return [{ id: token.unit.id, at: placeOf(view, token.unit) }];
  if (token.is === 'structure') return [token.structure];
  return token.is === 'kind' ? Object.values(view.structures).filter(standing(token.kind)) : [];
}

export const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];
