import { useMemo, useState } from 'react';
import { staffOrders, stanceOf, type Advice, type Stance, type Stances } from '../../campaign/staff/index.ts';
import { must } from '../../kernel/index.ts';
import { isInPlay, unitsOf, type Order, type OrderNote, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { useParam } from '../ui/use-param.ts';

/** A stance in the making, and the units that it is for. */
export interface Posting {
  units: string[];
  stance: Stance;
}

export interface Staff {
  side: string;
  pickSide: (side: string) => void;
  stances: Stances;
  /** The side's living units. */
  units: Unit[];
  /** Those units, gathered by the stance that they share. */
  postings: Posting[];
  /** What the staff would order, for the units that have no order or are being planned afresh. */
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
  const planned = useMemo(() => {
    const replaced = new Set(afresh);
    const kept = filed.filter(({ unit }) => !replaced.has(unit));
    const advice = staffOrders(view, side, stances, kept);
    const advised = new Set<string | null>(advice.map(({ order }) => order.unit));
    return {
      advice,
      orders: [...filed.filter(({ unit }) => !advised.has(unit)), ...advice.map(({ order }) => order)],
      problems: problems.filter(({ unit }) => !advised.has(unit)),
    };
  }, [view, side, stances, filed, problems, afresh]);
  return {
    ...{ side, pickSide, stances, units, afresh, ...planned },
    postings: useMemo(() => postingsOf(units, stances), [units, stances]),
    setAfresh: (chosen) =>
      setRevisions(new Map(chosen.filter((unit) => rows.get(unit)?.order).map((unit) => [unit, stampOf(unit)]))),
  };
}

function postingsOf(units: readonly Unit[], stances: Stances): Posting[] {
  const postings = new Map<string, Posting>();
  for (const unit of units) {
    const { id } = unit;
    const stance = stanceOf(stances, unit) ?? { type: 'hold', places: [] };
    const key = JSON.stringify([stance.type, stance.places]);
    if (!postings.get(key)?.units.push(id)) postings.set(key, { units: [id], stance });
  }
  return [...postings.values()].sort((a, b) => Number(a.stance.type === 'hold') - Number(b.stance.type === 'hold'));
}
