import { samePoint, type Point } from '../../geometry/index.ts';
import { LIMITS } from '../../kernel/index.ts';
import { MOST_STEPS, type Plan, type PlanStep, type Step, type StepOffer } from '../../rulesets/meta-campaign/index.ts';

export const isMove = (step: Step | undefined): boolean => step?.action === 'move';

/** A path with more waypoints. A second tap on the same place adds nothing. */
export function lengthened(before: readonly Point[], points: readonly Point[]): Point[] {
  const last = before.at(-1);
  return [...before, ...points.filter((point) => !last || !samePoint(last, point))].slice(0, LIMITS.waypoints);
}

/** Waypoints go on the open step if that is a move, and otherwise come last. */
export function withWaypoints(steps: readonly Step[], open: number | null, points: readonly Point[]): Step[] {
  const index = [open ?? -1, steps.length - 1].find((each) => isMove(steps[each]));
  if (index === undefined) return [...steps, { action: 'move' as const, path: [...points] }].slice(0, MOST_STEPS);
  return steps.with(index, { action: 'move', path: lengthened(steps[index]?.path ?? [], points) });
}

/** A new step, with whatever can only be filled one way. */
export function stepFrom({ kind: action, item, parts }: StepOffer): Step {
  const settled = parts.flatMap((part) => {
    const [only, other] = part.needed && 'options' in part ? part.options() : [];
    return only && !other ? [[part.field, only.value] as const] : [];
  });
  return { action, ...(item !== undefined && { item }), ...Object.fromEntries(settled) };
}

/** Each step as its plan has it. A plan leaves out what is unfinished, and adds what other units' orders imply. */
export function plannedAs(steps: readonly Step[], plan: Plan | undefined): (PlanStep | undefined)[] {
  const left = plan?.steps?.filter(({ implied }) => !implied) ?? [];
  return steps.map(({ action, item }) => {
    const index = left.findIndex((step) => step.action === action && step.given.item === item);
    return index < 0 ? undefined : left.splice(index, 1)[0];
  });
}
