import { EnteredDice } from './entered.ts';
import { copy, sameJson } from './json.ts';
import { hashOf } from './keys.ts';
import { diceFor, perform } from './perform.ts';
import { stateAfter } from './replay.ts';
import type { GameTypes, Ruleset } from './ruleset.ts';
import type { RoundRecord, Save } from './save.ts';
import { REFEREE } from './seat.ts';

export interface Audit {
  ok: boolean;
  commitment: string;
  /** How many commands were played again. */
  commands: number;
  /** How many of those used dice or cards from a real table, which no seed can vouch for. */
  entered: number;
  /** How many rounds were rolled back. */
  withdrawn: number;
  /** Rounds played under other rules. Their events are checked against the snapshots, but not against their commands. */
  olderRules: number[];
  faults: { round: number | null; reason: string }[];
}

/** Plays a saved game again from its scenario and seed, and reports where the record differs. */
export function verify<T extends GameTypes>(ruleset: Ruleset<T>, save: Save<T>): Audit {
  const { commitment, withdrawn } = save;
  const audit: Audit = {
    ok: true,
    commitment,
    commands: 0,
    entered: 0,
    withdrawn: withdrawn.length,
    olderRules: [],
    faults: [],
  };
  const fault = (round: number | null, reason: string) => {
    audit.ok = false;
    audit.faults.push({ round, reason });
  };
  if (hashOf(save.seed) !== commitment) fault(null, 'The seed is not the one that the game committed to.');

  let previous: RoundRecord<T> | undefined;
  for (const record of save.rounds) {
    const { round } = record;
    const current = record.rulesVersion === ruleset.version;
    try {
      if (previous && !sameJson(stateAfter(ruleset, previous), record.snapshot)) {
        fault(round, 'Its opening position is not where the round before ended.');
      } else if (!previous && current && !sameJson(ruleset.setup(save.scenario), record.snapshot)) {
        fault(round, "Its opening position is not the scenario's.");
      }
      if (round !== record.snapshot.round) fault(round, 'Its number is not that of its position.');
      if (record.attempt !== 1 + withdrawn.filter((withdrawal) => withdrawal.round === round).length) {
        fault(round, `It claims to be attempt ${record.attempt}, but the rollbacks on record do not add up to that.`);
      }
      if (!current) audit.olderRules.push(round);
      const reason = current ? playAgain(ruleset, save.seed, record, !previous, audit) : null;
      if (reason !== null) fault(round, reason);
    } catch {
      fault(round, 'Its record is damaged, and cannot be played again.');
    }
    previous = record;
  }
  return audit;
}

/** Why a round's commands do not give its events, or null if they do. */
function playAgain<T extends GameTypes>(
  ruleset: Ruleset<T>,
  seed: string,
  record: RoundRecord<T>,
  isFirst: boolean,
  tally: Pick<Audit, 'commands' | 'entered'>,
): string | null {
  const state = copy(record.snapshot);
  for (const [index, entry] of record.entries.entries()) {
    const { seat, command, entered } = entry;
    const name = `Command ${index + 1}`;
    if (command) {
      const refusal = ruleset.check(ruleset.view(state, seat), seat, command);
      if (refusal) return `${name} is not legal: ${refusal.reason} (${refusal.rule})`;
      tally.commands++;
    } else if (!isFirst || index > 0 || seat !== REFEREE) return `${name} is missing.`;
    if (entered) tally.entered++;

    const before = { ...record, entries: record.entries.slice(0, index) };
    const dice = diceFor(ruleset, seed, before, entered && new EnteredDice(entered));
    const again = perform(ruleset, state, dice, seat, command);
    if (!sameJson(again.events, entry.events) || again.chance !== entry.chance) {
      return `${name} gives other dice or results than the ones on record.`;
    }
  }
  return null;
}
