import { useMemo } from 'react';
import { stanceOf, type Stances } from '../../campaign/staff/index.ts';
import { unitNamed, type Order, type OrderNote } from '../../rulesets/meta-campaign/index.ts';
import { useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { useStable } from '../ui/use-stable.ts';
import { usePlanner, type Planned, type Request } from './use-planner.ts';

const NO_STANCES: Stances = {};

/** The orders that units will take from their stances when the round is resolved, beside those that are given. Only the GM knows of any. */
export function useStanceOrders(orders: readonly Order[], problems: readonly OrderNote[]): Planned {
  const { view, seat } = useCampaign();
  const stances =
    useGameQuery('GET /api/campaigns/:game/stances', { enabled: seat.role === 'gm' }).data?.stances ?? NO_STANCES;
  // Planning is slow, and the players' orders, which arrive all week, have no bearing on another side's.
  const staffed = new Set(Object.values(view.units).flatMap((unit) => (stanceOf(stances, unit) ? unit.side : [])));
  const bears = ({ unit }: { unit: string | null }) => staffed.has(unitNamed(view, unit ?? undefined)?.side ?? '');
  const given = useStable({ orders: orders.filter(bears), problems: problems.filter(bears) });
  const wanted = staffed.size > 0;
  const request = useMemo(
    (): Request | null => (wanted ? { task: 'stances', view, given, stances } : null),
    [wanted, view, given, stances],
  );
  const { advice, planning } = usePlanner(request);
  return useMemo(() => {
    // An order that has just come in outdates the staff's last for that unit.
    const posted = new Set([...given.orders, ...given.problems].map(({ unit }) => unit));
    return { advice: advice.filter(({ order }) => !posted.has(order.unit)), planning };
  }, [advice, planning, given]);
}
