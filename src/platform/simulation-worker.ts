import { simulate, type Match, type Tally } from '../bots/index.ts';
import { isSkirmish, must } from '../kernel/index.ts';
import { rulesetNamed } from '../rulesets/index.ts';
import { workerFor } from './pool.ts';

export interface Batch {
  match: Omit<Match, 'ruleset'> & { ruleset: string };
  first: number;
  games: number;
}

let kept: Match | undefined;

/** A thread serves one match, and keeps its first copy of it, since a ruleset's tables of sight and movement hang on that. */
function playBatch({ match, first, games }: Batch): Tally {
  const ruleset = rulesetNamed(match.ruleset);
  kept ??= { ...match, ruleset: must(isSkirmish(ruleset) ? ruleset : null, 'a skirmish') };
  return simulate(kept, games, first);
}

const tasks = { playBatch };
export type SimulationTasks = typeof tasks;

export default workerFor(tasks);
