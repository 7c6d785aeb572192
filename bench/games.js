// How quickly the real games play on one core, by processor time, and how long search keeps a person waiting.
import { BOTS, BUDGETS, simulate } from '../dist/bots/index.js';
import { copy, diceFrom, Playout, Stream } from '../dist/kernel/index.js';
import { battles, matchOf } from './support/battles.js';
import { bar, median, processorTime } from './support/measure.js';

const WARM_UP = 80;
const GAMES = 80;
/** Search is timed at one decision in this many. */
const EVERY = 12;

function pace(battle, bot) {
  const match = matchOf(battle, bot);
  let actions = 0;
  simulate(match, WARM_UP);
  const seconds = processorTime(() => ({ actions } = simulate(match, GAMES, WARM_UP + 1)));
  return `${bot} ${Math.round(GAMES / seconds)} games (${Math.round(actions / seconds / 1000)}k commands)`;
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

for (const battle of battles) {
  console.log(`     ${battle.name}, a second: ${pace(battle, 'random')}, ${pace(battle, 'greedy')}`);
}
const seconds = battles.flatMap(waits);
const longest = Math.max(...seconds);
const figure = `median ${median(seconds).toFixed(2)} s, longest ${longest.toFixed(2)} s of ${seconds.length} decisions`;
bar(`search answers within a second at a budget of ${BUDGETS.table}`, figure, longest <= 1);
