import { labelAt } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import type { StepObjection, StepVetting } from '../orders/vetting.ts';
import type { PlanStep, Step } from '../step.ts';
import { profileOf } from '../profile.ts';
import { areFriends } from '../sides.ts';
import type { Unit } from '../state.ts';
import { structuresThat } from '../structures.ts';
import { canLandAt } from './aerospace.ts';
import { fail, type Progress, type Turn } from './turn.ts';

/** Landing, taking off and orbit as steps (FC-28). */

export function checkTouchdown({ view, unit, step, from }: StepVetting): StepObjection | null {
  if (!from || canLandAt(view, unit, from)) return null;
  const where = labelAt(view.board.grid, from);
  if (profileOf(view, unit).vtol) return { rule: 'FC-28', reason: `${unit.id} cannot land on the ground in ${where}.` };
  const instead = structuresThat(view, (kind) => kind.airfield)
    .filter(({ side = unit.side }) => areFriends(view, side, unit.side))
    .map(({ at }): Step[] => [{ action: 'move', path: [at] }, step]);
  return { rule: 'FC-28', reason: `${unit.id} needs a runway, and its side has none at ${where}.`, instead };
}

/** It comes down where it says, or else where its path begins. */
export function checkDescent({ view, unit, step, later }: StepVetting): StepObjection | null {
  const { fuel } = profileOf(view, unit);
  if (fuel > 0 && (unit.burnt ?? 0) >= fuel)
    return { rule: 'FC-31', reason: `${unit.id} has no fuel, and must spend this round in orbit to take on more.` };
  step.at ??= later.find(({ path }) => path)?.path?.[0];
  return step.at ? null : { rule: 'FC-28', reason: `${unit.id} gave no place to Deploy to.` };
}

/** An aircraft that flies at all is in the air for the round's fighting (FC-36), so landing and orbit wait for `leaveTheAir`. */
export function fly(turn: Turn, unit: Unit, progress: Progress, { action, given }: PlanStep): boolean {
  const { id } = unit;
  const at = action === 'deploy' ? must(given.at) : progress.at;
  if (!at) return false;
  if (action === 'land' && !canLandAt(turn.state, unit, at)) {
    fail(
      turn,
      unit,
      'FC-28',
      `${id} found nowhere to land in ${labelAt(turn.state.board.grid, at)}, and stays airborne.`,
    );
    progress.cut = { from: progress.next + 1, why: 'it had not landed' };
    return false;
  }
  [progress.at, progress.grounded] = [at, action === 'land'];
  if (unit.layer !== 'airborne') turn.emit({ type: 'flew', unit: id, layer: 'airborne', at });
  if (action === 'deploy') turn.starts.set(id, at);
  if (action === 'orbit') turn.busy.add(id);
  return true;
}
