// Each bot against the next weaker, over all of a ruleset's bundled battles, with 95% intervals. A draw is not a win.
// `node bench/bots.js halo-tactics` takes one ruleset.
import { BUDGETS } from '../dist/bots/index.js';
import { battles, matchOf, play, share } from './support/battles.js';
import { bar } from './support/measure.js';

const CONTESTS = [
  { bot: 'greedy', against: 'random', games: 200, least: 0.9 },
  { bot: 'search', against: 'greedy', games: 100, least: 0.6 },
];
/** Ten minutes on two cores. */
const MOST_SECONDS = 2 * 600;

console.log(`     search has a budget of ${BUDGETS.simulation} commands`);
for (const ruleset of new Set(battles.map((battle) => battle.ruleset))) {
  const own = battles.filter((battle) => battle.ruleset === ruleset);
  for (const { bot, against, games, least } of CONTESTS) {
    const parts = [];
    let won = 0;
    for (const [index, battle] of own.entries()) {
      // Games are dealt out in pairs, so that each bot has each side equally often.
      const dealt = 2 * Math.ceil((games / 2 - index) / own.length);
      const { botWins } = await play(matchOf(battle, bot, against), dealt);
      won += botWins[bot];
      parts.push(`${battle.name} ${botWins[bot]} of ${dealt}`);
    }
    bar(`${ruleset.title}, ${bot} beats ${against} in ${100 * least}%`, share(won, games), won >= least * games);
    console.log(`       ${parts.join(', ')}`);
  }
}
const { user, system } = process.cpuUsage();
const seconds = Math.round((user + system) / 1e6);
bar('all of it fits ten minutes on two cores', `${seconds} s of processor time`, seconds <= MOST_SECONDS);
