import { unitNamed, type Campaign, type Order, type OrderNote } from '../../rulesets/meta-campaign/index.ts';

/** A problem's likely readings, or else Hold, which any living unit can do: so one press always settles it. */
export function waysToSettle(view: Campaign, { unit, readings = [] }: OrderNote): Order[] {
  const living = unit !== null && (unitNamed(view, unit)?.health ?? 0) > 0;
  return readings.length === 0 && living ? [{ unit, type: 'hold' }] : readings;
}
