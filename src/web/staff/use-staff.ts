import { useMemo, useState } from 'react';
import { staffOrders, type Advice, type Stances } from '../../campaign/staff/index.ts';
import { must } from '../../kernel/index.ts';
import { isInPlay, unitsOf, type Order, type OrderNote, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { useStanceOrders } from '../orders/use-stance-orders.ts';
import { useParam } from '../ui/use-param.ts';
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
  const staffed = useStanceOrders(filed, problems);
  const planned = useMemo(() => {
    const settled = [...filed, ...staffed.map(({ order }) => order)];
    const replaced = new Set(afresh);
    const advice = staffOrders(
      view,
      side,
      stances,
      settled.filter(({ unit }) => !replaced.has(unit)),
    );
    const advised = new Set<string | null>(advice.map(({ order }) => order.unit));
    return {
      advice,
      settled,
      orders: [...settled.filter(({ unit }) => !advised.has(unit)), ...advice.map(({ order }) => order)],
      problems: problems.filter(({ unit }) => !advised.has(unit)),
    };
  }, [view, side, stances, filed, staffed, problems, afresh]);
  return {
    ...{ side, pickSide, stances, units, afresh, staffed, ...planned },
    postings: useMemo(() => postingsOf(units, stances), [units, stances]),
    setAfresh: (chosen) =>
      setRevisions(new Map(chosen.filter((unit) => rows.get(unit)?.order).map((unit) => [unit, stampOf(unit)]))),
  };
}
