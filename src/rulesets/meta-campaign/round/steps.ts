import type { Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { describeStep } from '../display/describe.ts';
import { ridesAt } from '../review/plan-steps.ts';
import type { PlanStep } from '../step.ts';
import type { Unit } from '../state.ts';
import { fly } from '../actions/flight.ts';
import { useItem } from '../actions/items.ts';
import { ride } from '../actions/rides.ts';
import { fail, type Progress, type Turn } from '../actions/turn.ts';

/**
 * Takes every unit through its steps (FC-2), up to a move that it has not yet made, or a Load or Unload that the other party has
 * not yet come to. What takes effect at once is done here; of the rest, it is noted where the unit stood, for the stage that does
 * it. When `last`, nobody waits any longer.
 */
export function takeSteps(turn: Turn, last = false): void {
  const sweep = (impatient: boolean) => {
    let taken = 0;
    for (const [id, progress] of turn.progress) {
      const unit = turn.state.units[id];
      while (unit && unit.health > 0 && takeStep(turn, unit, progress, impatient)) taken++;
    }
    return taken > 0;
  };
  while (sweep(false));
  if (last) sweep(true);
}

/** Says whether the next step is now behind the unit, done or not. */
function takeStep(turn: Turn, unit: Unit, progress: Progress, impatient: boolean): boolean {
  const index = progress.next;
  const step = progress.steps[index];
  if (!step) return false;
  const { action } = step;
  if (progress.cut && index >= progress.cut.from) {
    if (action !== 'move' && !step.implied) {
      const deed = describeStep(turn.state, step.given, turn.errata ? unit.id : undefined);
      fail(turn, unit, 'FC-2', `${unit.id} did not ${deed}: ${progress.cut.why}.`);
    }
  } else if (action === 'move') {
    const end = progress.ends.get(index);
    if (!end && !impatient) return false;
    progress.at = end ?? progress.at;
  } else if (action === 'load' || action === 'unload') {
    return ride(turn, unit, progress, step, impatient);
  } else if (act(turn, unit, progress, step)) {
    progress.done.push({ step: step.given, from: progress.at });
    if (step.primary || action === 'crew-repair') turn.busy.add(unit.id);
    if (action === 'crew-repair') turn.manners.set(unit.id, action);
  }
  progress.next++;
  return true;
}

/** Says whether the action stands. */
function act(turn: Turn, unit: Unit, progress: Progress, step: PlanStep): boolean {
  const { id } = unit;
  switch (step.action) {
    case 'set-up':
    case 'pack-up':
      turn.emit({ type: 'set-up', unit: id, deployed: step.action === 'set-up' });
      if (step.action === 'pack-up' && unit.dugIn) turn.emit({ type: 'dug-in', unit: id, dugIn: false });
      return true;
    case 'dig-in':
      if (!unit.dugIn) turn.emit({ type: 'dug-in', unit: id, dugIn: true });
      return true;
    case 'land':
    case 'take-off':
    case 'orbit':
    case 'deploy':
      return fly(turn, unit, progress, step);
    case 'use':
      return useItem(turn, unit, step.given, progress.at);
    default:
      return true;
  }
}

/** The moves that a unit makes next in one go, by their places among its steps: all of them until it boards something. */
export function movesAhead(turn: Turn, unit: Unit): { index: number; route: Point[] }[] {
  const { steps, next, ends, cut } = must(turn.progress.get(unit.id));
  const moves = [];
  for (const [index, step] of steps.entries()) {
    if (index < next || ends.has(index)) continue;
    if (index >= (cut?.from ?? Infinity) || ridesAt(turn.state, unit, step)) break;
    if (step.route) moves.push({ index, route: step.route });
  }
  return moves;
}
