import { lookUp, type GameTypes } from '../kernel/index.ts';
import { seating, startOf, type Match } from './match.ts';

const FAILURES_KEPT = 5;

type Counts = Record<string, number>;

/** Each unit's sums over all games, by its id. Damage is in the ruleset's own health: figures, Hits or Health. */
export interface Fortunes {
  dealt: Counts;
  taken: Counts;
  survived: Counts;
  /** For each side, how many of its units were destroyed on each tile. */
  deaths: Record<string, Counts>;
}

/** What came of some games. It is all whole numbers, so tallies add up to the same in any order. */
export interface Tally {
  games: number;
  /** By side. */
  wins: Counts;
  botWins: Counts;
  draws: number;
  errors: number;
  /** Commands played, in all. */
  actions: number;
  /** By type. */
  commands: Counts;
  /** How many games ended in each round. */
  rounds: Counts;
  /** The first few of the errors. */
  failures: { game: number; error: string }[];
  /** Only for a detailed match. */
  fortunes?: Fortunes;
}

const zeros = (keys: Iterable<string>): Counts => Object.fromEntries([...keys].map((key) => [key, 0]));

export function emptyTally<T extends GameTypes>(match: Match<T>): Tally {
  const { ruleset, detailed } = match;
  const start = startOf(match);
  const sides = start.sides.map(({ id }) => id);
  const tally: Tally = {
    games: 0,
    wins: zeros(sides),
    botWins: zeros(seating(match, start.sides, 1).values()),
    draws: 0,
    errors: 0,
    actions: 0,
    commands: zeros(ruleset.commandTypes),
    rounds: {},
    failures: [],
  };
  if (!detailed) return tally;
  const units = ruleset.units(start).map(({ id }) => id);
  const deaths = Object.fromEntries(sides.map((side) => [side, {}]));
  return { ...tally, fortunes: { dealt: zeros(units), taken: zeros(units), survived: zeros(units), deaths } };
}

export function count(counts: Counts, key: string | number, more = 1): void {
  counts[key] = (lookUp(counts, String(key)) ?? 0) + more;
}

export function noteFailure(tally: Tally, failure: Tally['failures'][number]): void {
  tally.failures = [...tally.failures, failure].sort((a, b) => a.game - b.game).slice(0, FAILURES_KEPT);
}

function addCounts(sum: Counts, more: Counts = {}): void {
  for (const [key, value] of Object.entries(more)) count(sum, key, value);
}

/** Adds other games of the same match to `sum`, and returns it. */
export function addTally(sum: Tally, more: Tally): Tally {
  for (const key of ['games', 'draws', 'errors', 'actions'] as const) sum[key] += more[key];
  for (const key of ['wins', 'botWins', 'commands', 'rounds'] as const) addCounts(sum[key], more[key]);
  for (const failure of more.failures) noteFailure(sum, failure);
  if (sum.fortunes && more.fortunes) {
    for (const key of ['dealt', 'taken', 'survived'] as const) addCounts(sum.fortunes[key], more.fortunes[key]);
    for (const [side, deaths] of Object.entries(sum.fortunes.deaths)) addCounts(deaths, more.fortunes.deaths[side]);
  }
  return sum;
}
