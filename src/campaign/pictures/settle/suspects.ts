import { unitNamed, type Campaign } from '../../../rulesets/meta-campaign/index.ts';
import type { Statement } from '../../reader/index.ts';

/** More than this many problems for one mark would bury the rest. */
const MOST_SUSPECTS = 6;

/**
 * A whole round's statements, with a mark that may be any of a stack's made a problem for each of them, so that none is listed
 * as silent. That is done only if none has an order to lose by it.
 */
export function withSuspectsNamed(campaign: Campaign, statements: readonly Statement[]): Statement[] {
  const spoken = new Set(statements.map(({ unit }) => unit));
  const isSilent = (id: string) =>
    !spoken.has(id) && !unitNamed(campaign, id)?.standing && !unitNamed(campaign, id)?.stance;
  return statements.flatMap((statement): Statement | Statement[] => {
    const { suspects = [], problem, line, post } = statement;
    if (!problem || suspects.length === 0 || suspects.length > MOST_SUSPECTS || !suspects.every(isSilent))
      return statement;
    return suspects.map((unit) => {
      spoken.add(unit);
      const readings = problem.readings?.filter((order) => order.unit === unit);
      return { unit, line, post, warnings: [], problem: { ...problem, unit, readings } };
    });
  });
}
