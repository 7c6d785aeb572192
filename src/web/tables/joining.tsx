import { copy, matchWord, type UnitSummary } from '../../kernel/index.ts';
import { Field } from '../ui/fields.tsx';
import { withRoster, type Roster, type EditableScenario } from './editable-scenario.ts';

type ForceUnit = Roster[number];

const leaderIn = (roster: Roster, { joins }: ForceUnit) =>
  roster.find(({ id }) => (typeof joins === 'string' || typeof joins === 'number') && matchWord(String(joins), [id]));

/** A unit that leaves another starts where that one does. */
const parted = (unit: ForceUnit, { at, enters, round }: ForceUnit): ForceUnit => ({
  ...unit,
  joins: undefined,
  keep: undefined,
  at,
  enters,
  round,
});

/** The scenario without a unit. Whoever had joined it stays. */
export function withoutUnit(editable: EditableScenario, id: string): EditableScenario {
  const roster = editable.roster ?? [];
  const kept = roster
    .filter((unit) => unit.id !== id)
    .map((unit) => {
      const leader = leaderIn(roster, unit);
      return leader?.id === id ? parted(unit, leader) : unit;
    });
  return withRoster(editable, copy(kept));
}

function withJoining(editable: EditableScenario, id: string, joins: string): EditableScenario {
  const roster = editable.roster ?? [];
  const changed = (unit: ForceUnit) =>
    joins === ''
      ? parted(unit, leaderIn(roster, unit) ?? unit)
      : { ...unit, joins, at: undefined, enters: undefined, round: undefined };
  return withRoster(editable, copy(roster.map((unit) => (unit.id === id ? changed(unit) : unit))));
}

interface JoiningProps {
  editable: EditableScenario;
  units: readonly UnitSummary[];
  onChange: (change: () => EditableScenario) => void;
}

/** For each of a side's units that may be made part of another, such as a hero of a squad, which one it joins. */
export function Joining({ editable, units, onChange }: JoiningProps) {
  const roster = editable.roster ?? [];
  return units.map(({ id }) => {
    const choices = editable.ruleset.joinable?.(editable.game.state, id) ?? [];
    const entry = roster.find((unit) => unit.id === id);
    if (choices.length === 0 || !entry) return null;
    return (
      <Field key={id} label={`${id} joins`}>
        <select
          value={leaderIn(roster, entry)?.id ?? ''}
          onChange={({ target }) => onChange(() => withJoining(editable, id, target.value))}
        >
          <option value="">Nobody</option>
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      </Field>
    );
  });
}
