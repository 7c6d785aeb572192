import { z } from 'zod';
import {
  SAVE_FORMAT,
  type Entry,
  type GameTypes,
  type RoundRecord,
  type Save,
  type Withdrawal,
} from '../../kernel/index.ts';
import { jsonColumn, outlined } from './codec.ts';
import type { StoredRound } from './tables.ts';

export type StoredWithdrawal = Pick<StoredRound, 'round' | 'attempt' | 'entries'>;

/** Some or all of a game as the database holds it. Being text, it is cheap to hand to a worker. */
export interface StoredGame {
  ruleset: string;
  seed: string;
  commitment: string;
  scenario: string;
  rounds: StoredRound[];
  withdrawn: StoredWithdrawal[];
}

const typed = z.object({ type: z.string() });
const scenarioColumn = jsonColumn('origins.scenario', outlined<GameTypes['scenario']>({ title: z.string() }));
const snapshotColumn = jsonColumn(
  'rounds.snapshot',
  outlined<GameTypes['state']>({ round: z.int(), sides: z.array(z.object({ id: z.string() })) }),
);
const entriesColumn = jsonColumn(
  "a round's entries",
  z.array(outlined<Entry>({ seat: z.string(), command: typed.nullable(), events: z.array(typed) })),
);

/** The entries of a round, a withdrawal or a draft, in a game of the ruleset that the caller knows it to be. */
export const entriesOf = <T extends GameTypes>(text: string): Entry<T>[] => entriesColumn.read(text) as Entry<T>[];

export const entriesText = entriesColumn.write;

export function storedRound({ round, attempt, rulesVersion, snapshot, entries }: RoundRecord): StoredRound {
  const texts = { snapshot: snapshotColumn.write(snapshot), entries: entriesText(entries) };
  return { round, attempt, rules_version: rulesVersion, ...texts };
}

export function storedWithdrawal({ round, attempt, entries }: Withdrawal): StoredWithdrawal {
  return { round, attempt, entries: entriesText(entries) };
}

export function roundRecord<T extends GameTypes>(stored: StoredRound): RoundRecord<T> {
  return {
    round: stored.round,
    attempt: stored.attempt,
    rulesVersion: stored.rules_version,
    snapshot: snapshotColumn.read(stored.snapshot),
    entries: entriesOf<T>(stored.entries),
  };
}

export function storedGame({ ruleset, seed, commitment, scenario, rounds, withdrawn }: Save): StoredGame {
  return {
    ruleset,
    seed,
    commitment,
    scenario: scenarioColumn.write(scenario),
    rounds: rounds.map(storedRound),
    withdrawn: withdrawn.map(storedWithdrawal),
  };
}

/** The save that a stored game is, without its pictures. */
export function saveOf<T extends GameTypes>(stored: StoredGame): Save<T> {
  return {
    sandtable: SAVE_FORMAT,
    ruleset: stored.ruleset,
    seed: stored.seed,
    commitment: stored.commitment,
    scenario: scenarioColumn.read(stored.scenario),
    rounds: stored.rounds.map((round) => roundRecord<T>(round)),
    withdrawn: stored.withdrawn.map((held) => ({ ...held, entries: entriesOf<T>(held.entries) })),
    pictures: {},
  };
}
