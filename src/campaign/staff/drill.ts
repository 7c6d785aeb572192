import { bearing, COMPASS, type Compass, type Point } from '../../geometry/index.ts';
import { isBehind, mechanismsOf, profileOf, type Order, type Placed } from '../../rulesets/meta-campaign/index.ts';
import { preparations, type StaffSurvey } from './survey.ts';

/** Adds what any order of steps needs: packing up or taking off before a move, Stealth for those who have it, and a facing. */
export function drilled(survey: StaffSurvey, unit: Placed, given: Order): Order {
  const { path, steps = [], ...order }: Order = given;
  const moves = path !== undefined || order.type === 'charge';
  const plain = ['advance', 'maneuver', 'evasive', 'skirmish', 'charge'].includes(order.type);
  const first = moves && plain ? preparations(unit) : [];
  const sneaks = order.type === 'advance' && profileOf(survey.view, unit).orders.includes('stealth');
  const facing =
    order.facing ?? (order.type === 'charge' ? undefined : facingAt(survey, unit, path?.at(-1) ?? unit.at));
  const all = [...first, ...(path ? [{ action: 'move' as const, path }] : []), ...steps];
  return {
    ...order,
    ...(sneaks && { type: 'stealth', attack: true }),
    ...(all.length > 0 && { steps: all }),
    ...(facing && { facing }),
  };
}

/** Towards the nearest threat, unless that would leave more of them behind it than some other way (FC-13). */
function facingAt(survey: StaffSurvey, unit: Placed, at: Point): Compass | undefined {
  const { view } = survey;
  if (unit.layer || mechanismsOf(view).flankArc === 0) return undefined;
  const threats = survey.threatsNear(at, 3 * view.board.grid.size);
  const towards = threats.map((foe) => bearing(at, foe.at)).filter((way) => way !== null);
  if (towards.length === 0) return undefined;
  let best: { facing: Compass; behind: number } | undefined;
  for (const facing of new Set([...towards, ...COMPASS])) {
    const turned = { ...unit, at, facing };
    const behind = threats.filter((foe) => isBehind(view, foe, turned)).length;
    if (behind === 0) return facing;
    if (!best || behind < best.behind) best = { facing, behind };
  }
  return best?.facing;
}
