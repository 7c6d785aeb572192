import { isRefusal } from '../../../kernel/index.ts';
import type { UnitChanges } from '../commands.ts';
import { changesTo } from '../display/changes.ts';
import { planEdit, tryEdit } from '../edits.ts';
import { outcomeEdit } from '../actions/sparing.ts';
import { unitNamed } from '../units.ts';
import { noteOverrule, type Turn } from '../actions/turn.ts';

/** The GM's overrules of how a unit ends the round (MC-63, MC-75). */

/** The GM's rulings on special orders, and the outcomes that they overruled. */
export function haveTheLastWord(turn: Turn): void {
  const { state, errata } = turn;
  // What a passenger can end as depends on what its transport does, so passengers come last.
  const rides = (id: string) =>
    Number(errata && (turn.overrules.get(id)?.outcome?.aboard ?? unitNamed(state, id)?.aboard) !== undefined);
  for (const [unit, { ruling, outcome, spare }] of [...turn.overrules].sort(([a], [b]) => rides(a) - rides(b))) {
    if (ruling !== undefined) {
      noteOverrule(turn, unit, 'ruling', unitNamed(state, unit) ? undefined : `There is no unit ${unit}.`);
    }
    if (spare && outcome?.health === undefined) showMercy(turn, unit);
    if (outcome) noteOverrule(turn, unit, 'outcome', impose(turn, unit, outcome));
  }
}

/** Tells of a sparing, if it was needed. A unit that an event destroyed had no loss to hold back, so it is brought back. */
function showMercy(turn: Turn, unit: string): void {
  const fell = unitNamed(turn.state, unit)?.health === 0;
  if (!fell && !turn.spared.has(unit)) return;
  noteOverrule(turn, unit, 'outcome', fell ? impose(turn, unit, { health: 1 }) : undefined, true);
}

/** Brings an outcome about, or says why it cannot be. */
function impose(turn: Turn, unit: string, changes: UnitChanges): string | undefined {
  const { state } = turn;
  if (!turn.errata) return tryEdit(turn, { type: 'edit-unit', unit, changes })?.reason;
  const events = planEdit(state, outcomeEdit(state, unit, changes));
  if (isRefusal(events)) return events.reason;
  const before = unitNamed(state, unit);
  const isSoAlready = events.every(
    (event) => before && event.type === 'unit-placed' && changesTo(state, before, event.unit).length === 0,
  );
  if (!isSoAlready) for (const event of events) turn.emit(event);
  return undefined;
}
