import { SAVE_FORMAT, type Entry, type GameTypes, type RoundRecord, type Save } from '../../kernel/index.ts';
import type { StoredRound } from './tables.ts';

/** Some or all of a game as the database holds it. Being text, it is cheap to hand to a worker. */
export interface StoredGame {
  ruleset: string;
  seed: string;
  commitment: string;
  scenario: string;
  rounds: StoredRound[];
  withdrawn: { round: number; attempt: number; entries: string }[];
}

export function storedRound({ round, attempt, rulesVersion, snapshot, entries }: RoundRecord): StoredRound {
  const texts = { snapshot: JSON.stringify(snapshot), entries: JSON.stringify(entries) };
  return { round, attempt, rules_version: rulesVersion, ...texts };
}

export function roundRecord<T extends GameTypes>(stored: StoredRound): RoundRecord<T> {
  return {
    round: stored.round,
    attempt: stored.attempt,
    rulesVersion: stored.rules_version,
    snapshot: JSON.parse(stored.snapshot) as T['state'],
    entries: JSON.parse(stored.entries) as Entry<T>[],
  };
}

export function storedGame({ ruleset, seed, commitment, scenario, rounds, withdrawn }: Save): StoredGame {
  return {
    ruleset,
    seed,
    commitment,
    scenario: JSON.stringify(scenario),
    rounds: rounds.map(storedRound),
    withdrawn: withdrawn.map(({ round, attempt, entries }) => ({ round, attempt, entries: JSON.stringify(entries) })),
  };
}

/** The save that a stored game is, without its pictures. */
export function saveOf<T extends GameTypes>(stored: StoredGame): Save<T> {
  return {
    sandtable: SAVE_FORMAT,
    ruleset: stored.ruleset,
    seed: stored.seed,
    commitment: stored.commitment,
    scenario: JSON.parse(stored.scenario) as T['scenario'],
    rounds: stored.rounds.map((round) => roundRecord<T>(round)),
    withdrawn: stored.withdrawn.map((held) => ({ ...held, entries: JSON.parse(held.entries) as Entry<T>[] })),
    pictures: {},
  };
}
