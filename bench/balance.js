// Every bundled battle with greedy on both sides, with 95% intervals. `node bench/balance.js halo-tactics` takes one ruleset, or one battle.
import { battles, matchOf, play, share } from './support/battles.js';
import { bar } from './support/measure.js';

const GAMES = 400;
const MOST = 0.65;

for (const battle of battles) {
  const { wins, draws } = await play(matchOf(battle, 'greedy'), GAMES);
  const [[side, won], [other, lost]] = Object.entries(wins).sort((a, b) => b[1] - a[1]);
  const figure = `${side} ${share(won, GAMES)}; ${other} ${lost}, drawn ${draws}`;
  bar(`${battle.name}, no side wins over ${100 * MOST}%`, figure, won <= MOST * GAMES);
}
