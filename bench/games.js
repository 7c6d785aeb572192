// How quickly the real games play on one core beside the first release, by processor time, and how long search keeps a person
// waiting. `node bench/games.js halo-tactics` takes one ruleset, or one battle.
import { BOTS, BUDGETS, simulate } from '../dist/bots/index.js';
import { copy, diceFrom, Playout, Stream } from '../dist/kernel/index.js';
import { battleOf, battles, matchOf } from './support/battles.js';
import { bar, median, processorTime } from './support/measure.js';
import { importRelease, RELEASE } from './support/release.js';

/** Enough for the engine to compile most of the code, which it does on threads whose time would be counted. */
const WARM_UP = 240;
/**
 * The two take turns, so that whatever else the machine does falls on both. The release's warm-up makes the engine discard
 * some of our compiled code, and the median leaves out the turn that pays for that.
 */
const TURNS = 5;
/** A turn must outlast the compiling of one late function, which can take as long as fifty games. */
const GAMES = 200;
const BAR = 2;
/** Search is timed at one decision in this many. */
const EVERY = 12;

const release = {
  ...(await importRelease('bots/index.js')),
  ...(await importRelease('platform/bundled.js')),
  ...(await importRelease('platform/load.js')),
};
const released = await release.bundledNames();

/** Games a second for each entrant. */
function paces(entrants) {
  const seconds = entrants.map(() => []);
  for (const [play, match] of entrants) play(match, WARM_UP);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, [play, match]] of entrants.entries()) {
      let tally;
      seconds[index].push(processorTime(() => (tally = play(match, GAMES, WARM_UP + turn * GAMES + 1))));
      if (tally.errors > 0) throw new Error(`${match.scenario.title}: ${tally.failures[0].error}`);
    }
  }
  return seconds.map((turns) => GAMES / median(turns));
}

/** Each plays the battle as it bundles it. One that the release lacks has no ratio. */
async function compare(battle) {
  const { name } = battle;
  const entrants = [[simulate, matchOf(battle, 'greedy')]];
  if (released.includes(name)) {
    entrants.push([release.simulate, matchOf(battleOf(name, await release.loadGame(name)), 'greedy')]);
  }
  const [ours, theirs] = paces(entrants);
  const [random] = paces([[simulate, matchOf(battle, 'random')]]);
  const figure = `${name}, games a second: random ${Math.round(random)}, greedy ${Math.round(ours)}`;
  if (theirs === undefined) console.log(`     ${figure}`);
  else
    bar(
      figure,
      `${(ours / theirs).toFixed(2)} times ${RELEASE}'s ${Math.round(theirs)} (bar ${BAR})`,
      ours >= BAR * theirs,
    );
}

/** Each view is a fresh copy, as it is in a server's worker, so nothing is remembered from the last. */
function waits({ name, ruleset, scenario }) {
  const random = new Stream(name);
  const game = Playout.start(ruleset, scenario, diceFrom(random));
  const seconds = [];
  for (let turn = 1; !game.state.result; turn++) {
    const side = ruleset.toAct(game.state);
    const view = ruleset.view(game.state, side);
    if (turn % EVERY === 0)
      seconds.push(processorTime(() => BOTS.search(ruleset, copy(view), side, random, BUDGETS.table)));
    game.play(side, BOTS.greedy(ruleset, view, side, random));
  }
  return seconds;
}

for (const battle of battles) await compare(battle);
const seconds = battles.flatMap(waits);
const longest = Math.max(...seconds);
const figure = `median ${median(seconds).toFixed(2)} s, longest ${longest.toFixed(2)} s of ${seconds.length} decisions`;
bar(`search answers within a second at a budget of ${BUDGETS.table}`, figure, longest <= 1);
