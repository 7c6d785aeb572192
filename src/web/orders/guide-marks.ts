import type { Point } from '../../geometry/index.ts';
import { lookUp, type Mark } from '../../kernel/index.ts';
import {
  inchesOf,
  placeOf,
  profileOf,
  reachOf,
  type Campaign,
  type Order,
} from '../../rulesets/meta-campaign/index.ts';
import { FORMS } from './blanks.ts';
import { takesPath, whereIs } from './draft.ts';

/** What helps while ordering: who is selected and, for one unit, where it can get to and how far it fires from there. */
export function guideMarks(
  view: Campaign,
  units: readonly string[],
  type: Order['type'] = 'advance',
  path?: readonly Point[],
): Mark[] {
  const selection = units.flatMap((unit): Mark[] => {
    const at = whereIs(view, unit);
    return at ? [{ kind: 'spot', style: 'selected', unit, at }] : [];
  });
  const unit = units.length === 1 ? lookUp(view.units, units[0] ?? '') : undefined;
  const at = unit && placeOf(view, unit);
  if (!unit || !at || type === 'join') return selection;

  const moves = takesPath(type);
  const radius = inchesOf(view, unit, !moves && FORMS[type].aim === 'at' ? 'supportRange' : 'range');
  const reach: Mark[] = moves ? [{ kind: 'tiles', style: 'reach', tiles: reachOf(view, unit, type) }] : [];
  const from = (moves ? path?.at(-1) : null) ?? at;
  const ring: Mark[] = profileOf(view, unit).damage ? [{ kind: 'ring', style: 'range', at: from, radius }] : [];
  return [...reach, ...ring, ...selection];
}
