import { useMemo } from 'react';
import { guideMarks } from '../../../campaign/report/guide-marks.ts';
import { intentionsOn } from '../../../campaign/report/intentions.ts';
import type { Scene } from '../../../kernel/index.ts';
import { hasSteps, type Review } from '../../../rulesets/meta-campaign/index.ts';
import { whereIs } from '../unsent.ts';
import { takesPath } from '../options.ts';
import { isMove } from '../steps.ts';
import type { Proposal } from './proposal.ts';
import type { ComposerInput, Work } from './work.ts';

/** The map of intentions, with the selection, its reach and the proposed orders. */
export function useComposerScene(
  { view, units, alone = false }: ComposerInput,
  { step }: Work,
  { unsent, option, taken, review }: Proposal,
): Scene {
  const asked = step === null ? undefined : taken[step];
  const draw = useMemo(() => intentionsOn(view), [view]);
  const intentions = useMemo(() => {
    const drawn = alone ? concerning(review, units) : review;
    return draw(drawn.plans, drawn.problems);
  }, [draw, review, units, alone]);
  return useMemo(() => {
    const part = (asked ?? option)?.parts.find(({ field }) => field === 'at');
    const reach = part && 'reach' in part && (asked ?? !takesPath(option)) ? part.reach : undefined;
    const from =
      unsent.steps
        ?.slice(0, step ?? 0)
        .findLast(isMove)
        ?.path?.at(-1) ??
      whereIs(view, units[0] ?? '') ??
      undefined;
    // With steps, a Hold becomes an Advance at a tap, so its reach is shown too.
    const idle = !option || (hasSteps(view) && option.kind === 'hold');
    const moving = idle ? 'advance' : option.kind !== 'join' && takesPath(option) ? option.kind : undefined;
    const guides = guideMarks(view, units, review.plans, {
      moving,
      aiming: reach === undefined ? undefined : { reach, from },
    });
    return { ...intentions, marks: [...guides, ...intentions.marks] };
  }, [intentions, view, units, review, option, asked, unsent, step]);
}

function concerning({ plans, problems }: Review, units: readonly string[]) {
  const own = ({ unit }: { unit: string | null }) => unit !== null && units.includes(unit);
  const groups = new Set(plans.filter(own).flatMap(({ group }) => group ?? []));
  return { plans: plans.filter((plan) => own(plan) || groups.has(plan.group ?? '')), problems: problems.filter(own) };
}
