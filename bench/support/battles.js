import { availableParallelism } from 'node:os';
import { describeInterval, percent } from '../../dist/bots/index.js';
import { isSkirmish } from '../../dist/kernel/index.js';
import { bundledNames } from '../../dist/platform/bundled.js';
import { loadGame, readGameFile } from '../../dist/platform/load.js';
import { simulateInParallel } from '../../dist/platform/simulation.js';

const WORKERS = Number(process.env.WORKERS ?? availableParallelism());

/** The bundled skirmishes that are meant as fair fights. */
export const battles = [];
for (const name of await bundledNames()) {
  if ((await readGameFile(name)).data.teaching) continue;
  const { ruleset, scenario, state } = await loadGame(name);
  if (isSkirmish(ruleset)) battles.push({ name, ruleset, scenario, sides: state.sides.map(({ id }) => id) });
}

/** Two bots, who change sides after each game. */
export function matchOf({ name, ruleset, scenario, sides }, one, other = one) {
  return { ruleset, scenario, seed: `bench ${name}`, bots: { [sides[0]]: one, [sides[1]]: other }, swap: true };
}

export async function play(match, games) {
  const tally = await simulateInParallel(match, games, WORKERS);
  if (tally.errors > 0) throw new Error(`${match.scenario.title}: ${tally.failures[0].error}`);
  return tally;
}

export const share = (count, of) => `${count} of ${of}, ${percent(count / of)} (${describeInterval(count, of)})`;
