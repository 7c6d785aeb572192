import type { Stances } from '../../campaign/staff/index.ts';
import { lookUp } from '../../kernel/index.ts';
import { unitNamed, type Campaign } from '../../rulesets/meta-campaign/index.ts';

/** For each side that has any, how many units have a stance and no order. */
export function unfiledBySide(view: Campaign, stances: Stances, missing: readonly string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const id of missing) {
    const side = lookUp(stances, id) && unitNamed(view, id)?.side;
    if (side) counts.set(side, (counts.get(side) ?? 0) + 1);
  }
  return [...counts];
}
