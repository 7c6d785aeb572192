import { compassVector, direction } from '../../../geometry/index.ts';
import { memoised } from '../../../kernel/memo.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import type { Campaign } from '../state.ts';
import { isAirborne, type Placed } from '../units.ts';

/** By its series, since engines disagree on `Math.cos`. Exact to a billionth up to a right angle. */
const cosine = memoised((degrees: number): number => {
  const angle = (degrees * Math.PI) / 180;
  let [total, term] = [1, 1];
  for (let order = 2; order <= 16; order += 2) total += term *= (-angle * angle) / (order * (order - 1));
  return total;
});

/** So that a unit on the edge of the arc, as on a hex map it often is, is outside it however its place was rounded. */
const EDGE = 1e-4;

/** Whether one ground unit stands in the arc behind another (FC-13). */
export function isBehind(campaign: Campaign, attacker: Placed, target: Placed): boolean {
  const { flankArc } = mechanismsOf(campaign);
  if (flankArc === 0 || !target.facing || isAirborne(attacker) || target.layer) return false;
  const way = direction(attacker.at, target.at);
  const ahead = compassVector(target.facing);
  return way !== null && way[0] * ahead[0] + way[1] * ahead[1] > cosine(flankArc / 2) + EDGE;
}
