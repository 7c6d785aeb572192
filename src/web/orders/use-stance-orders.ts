import { useMemo, useState } from 'react';
import { stanceOf, stanceOrders, type Advice, type Stances } from '../../campaign/staff/index.ts';
import { sameJson } from '../../kernel/index.ts';
import { unitNamed, type Order, type OrderNote } from '../../rulesets/meta-campaign/index.ts';
import { useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';

const NO_STANCES: Stances = {};

/** The orders that units will take from their stances when the round is resolved, beside those that are given. Only the GM knows of any. */
export function useStanceOrders(orders: readonly Order[], problems: readonly OrderNote[]): Advice[] {
  const { view, seat } = useCampaign();
  const stances =
    useGameQuery('GET /api/campaigns/:game/stances', { enabled: seat.role === 'gm' }).data?.stances ?? NO_STANCES;
  // Planning is slow, and the players' orders, which arrive all week, have no bearing on another side's.
  const staffed = new Set(Object.values(view.units).flatMap((unit) => (stanceOf(stances, unit) ? unit.side : [])));
  const bears = ({ unit }: { unit: string | null }) => staffed.has(unitNamed(view, unit ?? undefined)?.side ?? '');
  const latest = { orders: orders.filter(bears), problems: problems.filter(bears) };
  const [given, setGiven] = useState(latest);
  if (!sameJson(given, latest)) setGiven(latest);
  return useMemo(() => stanceOrders(view, given, stances), [view, given, stances]);
}
