// Random games of one small game (support/brawl.js) in our kernel and in boardgame.io, turn about, by processor time.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { diceFrom, Game, Playout, Stream } from '../dist/kernel/index.js';
import { forSandtable, legalMoves, toAct } from './support/brawl.js';
import { bar, median, processorTime } from './support/measure.js';

const BAR = 25;
const WARM_UP = 2;
const RUNS = 7;

const rival = new URL('rival/', import.meta.url);
if (!existsSync(new URL('node_modules/boardgame.io', rival))) {
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: rival, stdio: 'inherit' });
}
// Outside production it also checks after each move that the state can be saved.
process.env.NODE_ENV = 'production';
const require = createRequire(rival);
const { Client } = require('boardgame.io/client');
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');

// A second copy of the module, so that neither engine's objects spoil the code that is compiled for the other's.
const theirCopy = await import(new URL('support/brawl.js?rival', import.meta.url));
const { forBoardgameIo } = theirCopy;

const random = new Stream('moves');
const choose = (units, side) => random.pick(legalMoves(units, side));
const chooseTheirs = (units, side) => random.pick(theirCopy.legalMoves(units, side));

// Each of these plays one game, and returns how many actions it took.
function playout(seed) {
  const game = Playout.start(forSandtable, {}, diceFrom(new Stream(seed)));
  const { state } = game;
  while (!state.result) game.play(toAct(state), choose(state.units, toAct(state)));
  return state.turns;
}

function recorded(seed) {
  const game = Game.start(forSandtable, { title: 'Brawl' }, { seed });
  while (!game.state.result) {
    const side = toAct(game.state);
    if (!game.play(side, choose(game.state.units, side)).ok) throw new Error('A listed move was refused.');
  }
  return game.state.turns;
}

function reducer(seed) {
  const game = ProcessGameConfig(forBoardgameIo(seed));
  const reduce = CreateGameReducer({ game });
  let state = InitializeGame({ game, numPlayers: 2 });
  while (!state.ctx.gameover) {
    const playerID = state.ctx.currentPlayer;
    const move = chooseTheirs(state.G.units, playerID);
    state = reduce(state, { type: 'MAKE_MOVE', payload: { type: move.type, args: [move], playerID } });
  }
  return state.G.turns;
}

function client(seed) {
  const table = Client({ game: forBoardgameIo(seed), numPlayers: 2, debug: false });
  table.start();
  let state = table.getState();
  for (; !state.ctx.gameover; state = table.getState()) {
    const move = chooseTheirs(state.G.units, state.ctx.currentPlayer);
    table.moves[move.type](move);
  }
  table.stop();
  return state.G.turns;
}

const entrants = [
  { name: 'Sandtable, Playout', play: playout, games: 200 },
  { name: 'Sandtable, recording Game', play: recorded, games: 40 },
  { name: 'boardgame.io, reducer', play: reducer, games: 8 },
  { name: 'boardgame.io, client', play: client, games: 8 },
].map((entrant) => ({ ...entrant, rates: [], actions: 0 }));

for (let run = -WARM_UP; run < RUNS; run++) {
  for (const entrant of entrants) {
    let actions = 0;
    const seconds = processorTime(() => {
      for (let game = 0; game < entrant.games; game++) actions += entrant.play(`run ${run} game ${game}`);
    });
    if (run < 0) continue;
    entrant.rates.push(actions / seconds);
    entrant.actions += actions;
  }
}

for (const { name, rates, actions, games } of entrants) {
  const length = Math.round(actions / games / RUNS);
  console.log(`     ${name}: ${Math.round(median(rates)).toLocaleString('en')} actions a second, ${length} to a game`);
}
const [playouts, records, ...theirs] = entrants.map(({ rates }) => median(rates));
const times = (rate) => rate / Math.max(...theirs);
console.log(`     the recording Game: ${times(records).toFixed(1)} times boardgame.io at its quicker`);
bar(
  `a Playout is at least ${BAR} times boardgame.io at its quicker`,
  times(playouts).toFixed(1),
  times(playouts) >= BAR,
);
