import { counted, lookUp } from '../../kernel/index.ts';
import type { Campaign, Review } from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow } from '../../server/api/index.ts';

/** Why units will hold, a sentence for each reason. One whose post has a problem did send an order, and a passenger owes none. */
export function whyTheyHold(
  { missing, problems }: Review,
  rows: ReadonlyMap<string, Pick<OrderRow, 'problem'>>,
  { units }: Pick<Campaign, 'units'>,
): string[] {
  const refused = new Set(problems.map(({ unit }) => unit));
  const isUnsettled = (unit: string) => refused.has(unit) || Boolean(rows.get(unit)?.problem);
  const unsettled = missing.filter(isUnsettled).length;
  const silent = missing.filter((unit) => !isUnsettled(unit) && lookUp(units, unit)?.aboard === undefined).length;
  return [
    ...(silent > 0 ? [`${counted(silent, 'unit has', 'units have')} no order, and will hold.`] : []),
    ...(unsettled > 0 ? [`${counted(unsettled, 'unit has', 'units have')} an unsettled problem, and will hold.`] : []),
  ];
}
