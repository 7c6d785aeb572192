import { copy, matchWord, type UnitSummary } from '../../kernel/index.ts';
import { Field } from '../ui/fields.tsx';
import { withRoster, type Roster, type ScenarioDraft } from './scenario-draft.ts';

type Entry = Roster[number];

const leaderIn = (roster: Roster, { joins }: Entry) =>
  roster.find(({ id }) => (typeof joins === 'string' || typeof joins === 'number') && matchWord(String(joins), [id]));

/** A unit that leaves another starts where that one does. */
const parted = (unit: Entry, { at, enters, round }: Entry): Entry => ({
  ...unit,
  joins: undefined,
  keep: undefined,
  at,
  enters,
  round,
});

/** The draft without a unit. Whoever had joined it stays. */
export function withoutUnit(draft: ScenarioDraft, id: string): ScenarioDraft {
  const roster = draft.roster ?? [];
  const kept = roster
    .filter((unit) => unit.id !== id)
    .map((unit) => {
      const leader = leaderIn(roster, unit);
      return leader?.id === id ? parted(unit, leader) : unit;
    });
  return withRoster(draft, copy(kept));
}

function withJoining(draft: ScenarioDraft, id: string, joins: string): ScenarioDraft {
  const roster = draft.roster ?? [];
  const changed = (unit: Entry) =>
    joins === ''
      ? parted(unit, leaderIn(roster, unit) ?? unit)
      : { ...unit, joins, at: undefined, enters: undefined, round: undefined };
  return withRoster(draft, copy(roster.map((unit) => (unit.id === id ? changed(unit) : unit))));
}

interface JoiningProps {
  draft: ScenarioDraft;
  units: readonly UnitSummary[];
  onChange: (change: () => ScenarioDraft) => void;
}

/** For each of a side's units that may be made part of another, such as a hero of a squad, which one it joins. */
export function Joining({ draft, units, onChange }: JoiningProps) {
  const roster = draft.roster ?? [];
  return units.map(({ id }) => {
    const choices = draft.ruleset.joinable?.(draft.game.state, id) ?? [];
    const entry = roster.find((unit) => unit.id === id);
    if (choices.length === 0 || !entry) return null;
    return (
      <Field key={id} label={`${id} joins`}>
        <select
          value={leaderIn(roster, entry)?.id ?? ''}
          onChange={({ target }) => onChange(() => withJoining(draft, id, target.value))}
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
