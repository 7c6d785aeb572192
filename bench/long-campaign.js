// Plays a campaign of 1,000 units to round 50 through the server's storage, then opens and resolves that round and a new
// campaign's first, turn about. The GM puts every unit back at full strength after each round, so both have the same fight.
import { loadavg } from 'node:os';
import { amendDraft, resolveDraft } from '../dist/server/campaigns/drafts.js';
import { readCampaign } from '../dist/server/campaigns/open.js';
import { fileOrders } from '../dist/server/campaigns/orders.js';
import { publish } from '../dist/server/campaigns/publishing.js';
import { createCampaign } from '../dist/server/campaigns/transfer.js';
import { openContext } from '../dist/server/context.js';
import { OpenGames } from '../dist/server/storage/open-games.js';
import { emptyDatabase, ENGINES } from '../test/server/support/empty-database.js';
import { largeCampaign, legalOrdersFor } from './support/large-campaign.js';
import { bar, median } from './support/measure.js';

const LAST_ROUND = 50;
const WARM_UP = 2;
const RUNS = 7;

const { scenario, game } = await largeCampaign(1000);
const source = { file: { name: 'long.json', bytes: Buffer.from(JSON.stringify(scenario)) } };
const overrules = Object.fromEntries(
  Object.values(game.state.units).map(({ id, at, health }) => [id, { outcome: { at, health, broken: [] } }]),
);

async function fileAll(context, gm, seed) {
  const { state } = await readCampaign(context, gm.game);
  const orders = legalOrdersFor(state, seed).map((order) => ({ unit: order.unit, order }));
  await fileOrders(context, gm, { round: state.round, orders });
  return orders.length;
}

/** A campaign in a database of its own, with its open round's orders in. Both are resolved by the same workers. */
async function playTo(last, context) {
  const gm = { game: await createCampaign(context, source), id: 'gm', role: 'gm', name: 'GM' };
  for (let round = 1; round < last; round++) {
    await fileAll(context, gm, `round ${round}`);
    await amendDraft(context, gm, { round, overrules });
    const { result } = await resolveDraft(context, gm.game, round);
    await publish(context, gm.game, { round, draft: result.id });
  }
  return { context, id: gm.game, round: last, units: await fileAll(context, gm), clock: [], processor: [] };
}

/** From nothing in memory to a stored draft. */
async function openAndResolve(campaign) {
  const { context, id, round } = campaign;
  const { reader } = context.database;
  await reader.deleteFrom('drafts').execute();
  const [start, used] = [performance.now(), process.cpuUsage()];
  await resolveDraft({ ...context, games: new OpenGames() }, id, round);
  const { user, system } = process.cpuUsage(used);
  campaign.clock.push(performance.now() - start);
  campaign.processor.push((user + system) / 1000);
  const { entries } = await reader.selectFrom('drafts').select('entries').executeTakeFirstOrThrow();
  campaign.attacks = entries.split('"type":"attacked"').length - 1;
}

async function measure(engine, [first, second]) {
  const campaigns = [await playTo(1, { ...first, workers: second.workers }), await playTo(LAST_ROUND, second)];
  for (let run = 0; run < WARM_UP + RUNS; run++) for (const campaign of campaigns) await openAndResolve(campaign);
  const [early, late] = campaigns.map(({ round, units, attacks, ...times }) => {
    const [clock, processor] = [times.clock, times.processor].map((samples) => median(samples.slice(WARM_UP)));
    const took = `${clock.toFixed(0)} ms, ${processor.toFixed(0)} ms of processor time`;
    console.log(`     ${engine}, round ${round}: ${took}; ${units} units, ${attacks} attacks`);
    return { clock, units, attacks };
  });
  const isFair = late.units === early.units && late.attacks >= 0.9 * early.attacks;
  bar('as many units, and at least nine tenths of the attacks', (late.attacks / early.attacks).toFixed(2), isFair);
  const ratio = late.clock / early.clock;
  bar(
    `round ${LAST_ROUND} within 1.5 times round 1`,
    `${ratio.toFixed(2)}, at load ${loadavg()[0].toFixed(1)}`,
    ratio <= 1.5,
  );
}

for (const engine of ENGINES) {
  const databases = [await emptyDatabase(engine), await emptyDatabase(engine)];
  const contexts = await Promise.all(
    databases.map(({ address }) => openContext({ database: address, warn: console.error })),
  );
  try {
    await measure(engine, contexts);
  } finally {
    for (const { workers, database } of contexts) await Promise.all([workers.close(), database.close()]);
    for (const { drop } of databases) await drop();
  }
}
