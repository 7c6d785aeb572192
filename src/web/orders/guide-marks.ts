import { isRefusal, type Mark } from '../../kernel/index.ts';
import {
  inchesOf,
  outlookOf,
  placeOf,
  reachOf,
  unitNamed,
  type Campaign,
  type Order,
  type Plan,
} from '../../rulesets/meta-campaign/index.ts';
import { FORMS } from './blanks.ts';
import { takesPath, whereIs } from './draft.ts';

/** What helps while ordering: who is selected and, for one unit, where it can get to and how far it fires from there. */
export function guideMarks(
  view: Campaign,
  units: readonly string[],
  plans: readonly Plan[],
  type: Order['type'] = 'advance',
): Mark[] {
  const selection = units.flatMap((unit): Mark[] => {
    const at = whereIs(view, unit);
    return at ? [{ kind: 'spot', style: 'selected', unit, at }] : [];
  });
  const unit = units.length === 1 ? unitNamed(view, units[0]) : undefined;
  const start = unit && placeOf(view, unit);
  if (!unit || !start) return selection;

  const plan = plans.find((one) => one.unit === unit.id);
  const supports = !takesPath(type) && FORMS[type].aim === 'at';
  const radius = inchesOf(view, unit, supports ? 'supportRange' : 'range');
  const marks: Mark[] = [];
  if (type !== 'join' && takesPath(type))
    marks.push({ kind: 'tiles', style: 'reach', tiles: reachOf(view, unit, type) });
  if (supports || !isRefusal(outlookOf(view, unit, plan))) {
    marks.push({ kind: 'ring', style: 'range', at: plan?.route.at(-1) ?? start, radius });
  }
  return [...marks, ...selection];
}
