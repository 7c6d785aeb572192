import { compareIds } from '../../../kernel/index.ts';
import type { StepObjection, StepVetting } from '../orders/vetting.ts';
import { profileOf } from '../profile.ts';
import { areEnemies } from '../sides.ts';
import type { Unit } from '../state.ts';
import { unitNamed, unitsOf } from '../units.ts';
import { namedIn, needsAid } from './aid.ts';
import { fail, note, reaches, stepsDone, type Turn } from './turn.ts';

/** A medic's primary action, for one unit and one medical supply (FC-20). */

export const HEALING_DIE = 6;

export function checkHeal({ view, unit, step, warn }: StepVetting): StepObjection | null {
  const [id, ...others] = namedIn(step);
  delete step.others;
  if (id === undefined) return null;
  step.target = id;
  const patient = unitNamed(view, id);
  const no = (reason: string): StepObjection => ({ rule: 'FC-20', reason, instead: [[{ action: 'heal' }]] });
  if (!patient || areEnemies(view, unit.side, patient.side))
    return no(`${unit.id}'s side has no patient called ${id}.`);
  if (profileOf(view, patient).class !== 'infantry') return no(`${id} is not infantry, so it cannot be healed.`);
  if (patient.health === 0) return no(`${id} is destroyed, and beyond healing.`);
  if (id === unit.id) return no(`${id} cannot heal itself.`);
  if (others.length > 0) warn('FC-20', `A medic heals one unit a round, so ${unit.id} heals only ${id}.`);
  return null;
}

/** A medic that names nobody heals whoever in reach is missing most. */
export function heal(turn: Turn): void {
  const { state } = turn;
  const missing = (unit: Unit) => profileOf(state, unit).full - unit.health;
  for (const task of stepsDone(turn, 'heal')) {
    const { unit: medic, details } = task;
    const named = unitNamed(state, details.target);
    const near = (named ? [named] : unitsOf(state)).filter((unit) => unit.health > 0 && reaches(turn, task, unit));
    const [patient] = near
      .filter((unit) => needsAid(state, medic, details, unit))
      .sort((a, b) => missing(b) - missing(a) || compareIds(a.id, b.id));
    if (!patient || medic.supply === 0) {
      const why =
        named && near.length === 0
          ? `${named.id} was ${named.health > 0 ? 'out of reach' : 'destroyed'}`
          : 'there was no need';
      fail(turn, medic, 'FC-20', `${medic.id} healed nobody: ${patient ? 'it had no medical supplies' : why}.`);
      continue;
    }
    const face = turn.dice.roll(HEALING_DIE, medic.id);
    const pair = { unit: medic.id, patient: patient.id };
    if (details.treat === 'illness')
      turn.emit({ type: 'treated', ...pair, face, cured: face >= state.data.rules.cureRoll });
    else {
      const gained = Math.min(face, medic.health, missing(patient));
      turn.emit({ type: 'aided', ...pair, gained, hospital: false, roll: { face, cap: medic.health } });
    }
    note(turn, medic, { supply: medic.supply - 1 });
  }
}
