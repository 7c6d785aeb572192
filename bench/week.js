// The GM's whole wait for one week of 375 players against 375 of the enemy, on a server that has only just started.
import { writeForm, writeOrder } from '../dist/campaign/reader/index.js';
import { bar, wait } from './support/measure.js';
import { EDITIONS, realWeek } from './support/real-week.js';
import { withServer } from './support/server.js';

const CHAT = ['Good luck, everyone.', 'What a week that was!', 'Thanks for the maps, they look great.'];

/** The channel as Discord copies it: each player's post, every other one on the form, and a line of chat after each. */
function channelOf(state, orders) {
  const post = (author, index, text) =>
    `${author} — Today at ${1 + Math.floor(index / 60)}:${String(index % 60).padStart(2, '0')} PM\n${text}\n`;
  return orders
    .flatMap((order, index) => [
      post(`player${index}`, index, (index % 2 ? writeForm : writeOrder)(state, order)),
      post(`onlooker${index % 20}`, index, CHAT[index % CHAT.length]),
    ])
    .join('');
}

/** Each stage makes the requests that the page makes for it. */
async function week(gm, { game: { state }, orders }) {
  const players = state.sides[0].id;
  const ours = orders.filter(({ unit }) => state.units[unit].side === players);
  const text = channelOf(state, ours);
  const enemies = Object.values(state.units).filter(({ side }) => side !== players);
  const stances = Object.fromEntries(enemies.map(({ id }) => [id, { type: 'swarm', places: [] }]));
  const get = (...paths) => Promise.all(paths.map((path) => gm.send('GET', path)));
  let read, draft, maps;
  const stages = {
    'Paste read': () => gm.call('POST', '/posts', { round: 1, text, preview: true }),
    'Paste accepted': async () => {
      read = await gm.call('POST', '/posts', { round: 1, text });
      await get('/orders', '/queries');
    },
    'Stances given': () => gm.call('PATCH', '/stances', { stances }),
    'Staff plans, round resolves': async () => (draft = (await gm.call('POST', '/draft', { round: 1 })).result.id),
    'Draft opened': () => get('/draft', '/draft/replay'),
    Published: async () => {
      await gm.call('POST', '/publish', { round: 1, draft });
      await get('', '/view', '/orders');
    },
    'Dispatches written': async () => (maps = await gm.dispatchMaps()),
    'Their maps drawn': () => get(...maps),
  };
  const waits = {};
  for (const [name, stage] of Object.entries(stages)) waits[name] = await wait(stage);
  const { seen } = await gm.call('GET', '/rounds/1/replay');
  const attacks = seen.filter(({ type }) => type === 'attacked').length;
  return {
    waits,
    posted: ours.length,
    filed: read.rows.filter(({ order }) => order).length,
    attacks,
    maps: maps.length,
  };
}

const weeks = [];
for (const edition of EDITIONS) {
  const real = await realWeek(edition);
  const { result } = await withServer(async (host) => week(await host.found(real.scenario), real));
  weeks.push({ edition, ...result });
}

const row = (name, cells) => console.log(`     ${name.padEnd(28)}${cells.map((cell) => cell.padStart(8)).join('')}`);
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;
row('', EDITIONS);
for (const stage of Object.keys(weeks[0].waits))
  row(
    stage,
    weeks.map(({ waits }) => seconds(waits[stage])),
  );
row(
  'The whole wait',
  weeks.map(({ waits }) => seconds(Object.values(waits).reduce((sum, one) => sum + one))),
);
for (const { edition, posted, filed, attacks, maps } of weeks)
  bar(
    `${edition}: every post became an order`,
    `${filed} of ${posted}; ${attacks} attacks, ${maps} maps`,
    filed === posted,
  );
