import { availableParallelism } from 'node:os';
import { describeInterval, percent } from '../../dist/bots/index.js';
import { isSkirmish } from '../../dist/kernel/index.js';
import { bundledNames } from '../../dist/platform/bundled.js';
import { loadGame, readGameFile } from '../../dist/platform/load.js';
import { simulateInParallel } from '../../dist/platform/simulation.js';
import { rulesetNamed } from '../../dist/rulesets/index.js';

const WORKERS = Number(process.env.WORKERS ?? availableParallelism());

export const battleOf = (name, { ruleset, scenario, state }) => ({
  name,
  ruleset,
  scenario,
  sides: state.sides.map(({ id }) => id),
});

const fights = [];
for (const name of await bundledNames()) {
  const { data } = await readGameFile(name);
  const ruleset = rulesetNamed(data.ruleset);
  if (!data.teaching && isSkirmish(ruleset)) fights.push({ name, ruleset });
}

const wanted = process.argv.slice(2);
const isCalled = ({ name, ruleset }, word) => word === name || word === ruleset.id;
const stranger = wanted.find((word) => !fights.some((battle) => isCalled(battle, word)));
if (stranger) {
  const known = [...new Set(fights.map(({ ruleset }) => ruleset.id)), ...fights.map(({ name }) => name)];
  console.error(`There is no ruleset or battle "${stranger}". There are: ${known.join(', ')}.`);
  process.exit(2);
}

/** The bundled skirmishes that are meant as fair fights: all, or those of the rulesets and battles that the command line names. */
export const battles = [];
// No other is loaded, since code that has met other maps runs slower, and the release that it is timed against has met none.
for (const fight of fights) {
  if (wanted.length > 0 && !wanted.some((word) => isCalled(fight, word))) continue;
  battles.push(battleOf(fight.name, await loadGame(fight.name)));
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
