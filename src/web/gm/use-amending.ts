import { useMemo } from 'react';
import { revisionOf } from '../../campaign/revisions.ts';
import { labelAt } from '../../geometry/index.ts';
import { lookUp, sameJson } from '../../kernel/index.ts';
import { asksTheGm, type Order } from '../../rulesets/meta-campaign/index.ts';
import type { Draft, RoundReplay } from '../../server/api/index.ts';
import { newKey } from '../api/client.ts';
import { useCampaign } from '../campaign/context.ts';
import { useOpenForm } from '../campaign/use-open-form.ts';
import type { MapHit } from '../map/map-view.tsx';
import { tapHint } from '../orders/order-composer.tsx';
import { useComposer } from '../orders/use-composer.ts';
import { useStanceOrders } from '../orders/use-stance-orders.ts';
import type { Playback } from '../playback/use-playback.ts';
import type { Desk } from './desk.ts';
import { positionAt } from './edits/trial.ts';
import { useWorkbench } from './edits/use-workbench.ts';
import type { Writing } from './event-panel.tsx';
import type { Judging } from './overrule-panel.tsx';
import { attackBy } from './overrule.ts';

/** The overrule that the GM has open, and what a tap on the map means to it. */
export function useJudging(draft: Draft, truth: RoundReplay | undefined, playback: Playback) {
  const { view, orders, problems, rows } = useCampaign();
  const [judging, setJudging] = useOpenForm<Judging>('judging');
  const reordered = judging?.aspect === 'order' && lookUp(view.units, judging.unit)?.health ? judging.unit : null;
  const units = useMemo(() => (reordered === null ? [] : [reordered]), [reordered]);
  const { advice: staffed } = useStanceOrders(orders, problems);
  const standing = useMemo(() => {
    const imposed = Object.values(draft.overrules).flatMap(({ order }): Order[] => (order ? [order] : []));
    const stands = ({ unit }: { unit: string | null }) => !lookUp(draft.overrules, unit ?? '')?.order;
    const given = [...orders, ...staffed.map(({ order }) => order)];
    return { orders: [...given.filter(stands), ...imposed], problems: problems.filter(stands) };
  }, [orders, staffed, problems, draft.overrules]);
  const composer = useComposer({ view, units, ...standing });

  const overrule: Desk['overrule'] = (unit, aspect) => {
    // A playback that ran on, or a line still lit for another unit, would keep the map from this one.
    if (playback.playing) playback.seek(Infinity);
    else if (playback.spotlight && playback.spotlight.unit !== unit) playback.seek(playback.clock.get());
    const asks = asksTheGm(rows.get(unit)?.order);
    const likely = asks ? 'ruling' : !truth ? 'order' : attackBy(truth.seen, unit) ? 'attack' : 'outcome';
    const stored = lookUp(draft.overrules, unit);
    setJudging({ unit, aspect: aspect ?? likely, form: stored ?? {}, revision: revisionOf(stored) });
  };
  const tap = (hit: MapHit) => {
    // Another unit is picked only while there is nothing to lose by it.
    const unsaved =
      judging && (composer.changed || !sameJson(judging.form, lookUp(draft.overrules, judging.unit) ?? {}));
    const aiming = reordered !== null && composer.aim !== 'path';
    if (hit.token && !unsaved && !aiming) overrule(hit.token.id);
    else if (reordered !== null) composer.tap(hit);
    else if (judging?.aspect === 'outcome') {
      const outcome = { ...judging.form.outcome, at: labelAt(view.board.grid, hit.point) };
      setJudging({ ...judging, form: { ...judging.form, outcome } });
    }
  };
  const hint = judging ? tapHint(composer) : null;
  return { judging, setJudging, composer, reordering: reordered !== null, overrule, tap, hint };
}

/** The event that the GM has open, on the position as it stands at that stage of the round. */
export function useWriting({ interludes, interludeIds }: Draft, truth: RoundReplay | undefined) {
  const { view } = useCampaign();
  const [writing, setWriting] = useOpenForm<Writing>('writing');
  const { id: open = '', interlude } = writing ?? {};
  const index = interludeIds.includes(open) ? interludeIds.indexOf(open) : interludes.length;
  const { stage, edits } = interlude ?? {};
  const position = useMemo(
    () => (stage ? positionAt(view, truth?.seen ?? [], stage, interludes.toSpliced(index, 1, { stage, edits })) : view),
    [view, truth, interludes, index, stage, edits],
  );
  const bench = useWorkbench(position);
  const openEvent: Desk['openEvent'] = (id, edit) => {
    const stored = interludes[interludeIds.indexOf(id ?? '')];
    setWriting({
      id: id ?? newKey(),
      revision: revisionOf(stored),
      interlude: stored ?? { stage: edit ? 'start' : 'after-movement' },
    });
    bench.setEdit(edit ?? null);
  };
  return { writing, setWriting, bench, openEvent };
}
