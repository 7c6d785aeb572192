import type { OrderNote, Plan, Review, Unit } from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow } from '../../server/api/index.ts';

/** A unit's line on the board. With neither a plan nor a problem, its order is missing. */
export interface BoardEntry {
  unit: Unit;
  row?: OrderRow;
  plan?: Plan;
  problem?: OrderNote;
  warnings: OrderNote[];
}

/** A passenger owes no order (MC-72), so one that sent none is not missing. */
export const isRiding = ({ unit, plan, problem }: BoardEntry): boolean =>
  !plan && !problem && unit.aboard !== undefined;

export function boardOf(units: readonly Unit[], review: Review, rows: ReadonlyMap<string, OrderRow>): BoardEntry[] {
  const entries = new Map(
    units.map((unit): [string | null, BoardEntry] => {
      const row = rows.get(unit.id);
      return [unit.id, { unit, row, warnings: [...(row?.warnings ?? [])] }];
    }),
  );
  for (const plan of review.plans) Object.assign(entries.get(plan.unit) ?? {}, { plan });
  for (const problem of review.problems) Object.assign(entries.get(problem.unit) ?? {}, { problem });
  for (const warning of review.warnings) {
    const known = entries.get(warning.unit)?.warnings;
    if (known?.every(({ reason }) => reason !== warning.reason)) known.push(warning);
  }
  return [...entries.values()];
}
