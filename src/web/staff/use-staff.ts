import { useMemo, useState } from 'react';
import type { Advice, Stances } from '../../campaign/staff/index.ts';
import { must } from '../../kernel/index.ts';
import { isInPlay, unitsOf, type Order, type OrderNote, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { usePlanner, type Request } from '../orders/use-planner.ts';
import { useStanceOrders } from '../orders/use-stance-orders.ts';
import { useParam } from '../ui/use-param.ts';
import { useStable } from '../ui/use-stable.ts';
import { postingsOf, type Posting } from './posting.ts';

export interface Staff {
  side: string;
  pickSide: (side: string) => void;
  stances: Stances;
  /** The side's living units. */
  units: Unit[];
  /** Those units, gathered by the stance that they share. */
  postings: Posting[];
  /** The orders that units take from their stances, which need no filing. */
  staffed: Advice[];
  /** Those and the filed ones, which is what the round would play. */
  settled: Order[];
  /** What the staff proposes for the other units, and for those being planned afresh. It counts only once it is filed. */
  advice: Advice[];
  /** The staff is still at work, so what it has proposed is not yet its last word. */
  planning: boolean;
  /** The round's orders and problems, with that advice in place. */
  orders: Order[];
  problems: OrderNote[];
  /** The units whose filed orders the staff is to replace. */
  afresh: readonly string[];
  setAfresh: (units: readonly string[]) => void;
}

const NOBODY: string[] = [];

export function useStaff(stances: Stances): Staff {
  const { view, sides, rows, orders: filed, problems } = useCampaign();
  const [asked, pickSide] = useParam('side');
  const { id: side } = must(
    sides.find(({ id }) => id === asked) ?? sides.find(({ frame }) => frame === 'hostile') ?? sides[0],
  );
  // An order that arrives after its unit was put down to be planned afresh is the GM's own, and stands.
  const [revisions, setRevisions] = useState<ReadonlyMap<string, string>>(new Map());
  const stampOf = (unit: string) => `${view.round} ${rows.get(unit)?.revision}`;
  const names = [...revisions].flatMap(([unit, stamp]) => (stamp === stampOf(unit) ? unit : [])).join('\n');
  const afresh = useMemo(() => (names ? names.split('\n') : NOBODY), [names]);

  const units = useMemo(() => unitsOf(view).filter((unit) => unit.side === side && isInPlay(view, unit)), [view, side]);
  const { advice: staffed, planning: following } = useStanceOrders(filed, problems);
  const settled = useMemo(() => [...filed, ...staffed.map(({ order }) => order)], [filed, staffed]);
  // The players' orders, which arrive all week, are no reason to plan another side again.
  const ours = new Set(units.map(({ id }) => id));
  for (const id of afresh) ours.delete(id);
  const given = useStable(settled.filter(({ unit }) => ours.has(unit)));
  const wanted = !following && given.length < units.length;
  const request = useMemo(
    (): Request | null => (wanted ? { task: 'side', view, side, stances, given } : null),
    [wanted, view, side, stances, given],
  );
  const { advice: latest, planning } = usePlanner(request);
  const planned = useMemo(() => {
    const advice = planning ? [] : latest;
    const advised = new Set<string | null>(advice.map(({ order }) => order.unit));
    return {
      advice,
      orders: [...settled.filter(({ unit }) => !advised.has(unit)), ...advice.map(({ order }) => order)],
      problems: problems.filter(({ unit }) => !advised.has(unit)),
    };
  }, [latest, planning, settled, problems]);
  return {
    ...{ side, pickSide, stances, units, afresh, staffed, settled, ...planned },
    planning: following || planning,
    postings: useMemo(() => postingsOf(units, stances), [units, stances]),
    setAfresh: (chosen) =>
      setRevisions(new Map(chosen.filter((unit) => rows.get(unit)?.order).map((unit) => [unit, stampOf(unit)]))),
  };
}
