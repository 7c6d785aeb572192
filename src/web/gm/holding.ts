import { counted } from '../../kernel/index.ts';
import type { Review } from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow } from '../../server/api/index.ts';

/** Why units will hold, a sentence for each reason. One whose post has a problem did send an order. */
export function whyTheyHold(
  { missing, problems }: Review,
  rows: ReadonlyMap<string, Pick<OrderRow, 'problem'>>,
): string[] {
  const refused = new Set(problems.map(({ unit }) => unit));
  const unsettled = missing.filter((unit) => refused.has(unit) || rows.get(unit)?.problem).length;
  const silent = missing.length - unsettled;
  return [
    ...(silent > 0 ? [`${counted(silent, 'unit has', 'units have')} no order, and will hold.`] : []),
    ...(unsettled > 0 ? [`${counted(unsettled, 'unit has', 'units have')} an unsettled problem, and will hold.`] : []),
  ];
}
