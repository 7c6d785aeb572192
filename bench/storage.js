// What checking stored JSON adds to reading it: a round's orders, which every page load reads, and a round's record.
import { orderRowSchema } from '../dist/server/api/orders.js';
import { jsonColumn } from '../dist/server/storage/codec.js';
import { roundRecord, storedRound } from '../dist/server/storage/stored-game.js';
import { REFEREE } from '../dist/index.js';
import { largeCampaign, legalOrdersFor } from './support/large-campaign.js';
import { bar, median, processorTime } from './support/measure.js';

const { game } = await largeCampaign(1000);
const orders = legalOrdersFor(game.state);
const rows = orders.map((order) => {
  const words = [
    { text: `${order.unit}: ${order.type} to the ridge`, as: 'order' },
    { text: ', and good luck, everyone', as: 'aside' },
  ];
  const post = { source: 'post', by: 'A player', text: words.map(({ text }) => text).join(''), words, pictures: [] };
  const row = { unit: order.unit, side: 'armco', round: 1, revision: 1, order, problem: null, warnings: [] };
  return JSON.stringify({ ...row, ...post, at: '2030-01-31T18:00:00.000Z' });
});
game.play(REFEREE, { type: 'resolve', orders });
const round = storedRound(game.rounds[0]);
const column = jsonColumn('orders.data', orderRowSchema);

for (const [label, checked, bare] of [
  [`${rows.length} orders`, () => rows.map((row) => column.read(row)), () => rows.map((row) => JSON.parse(row))],
  ['a round of 1,000 units', () => roundRecord(round), () => [JSON.parse(round.snapshot), JSON.parse(round.entries)]],
]) {
  const runs = Array.from({ length: 41 }, () => [processorTime(checked), processorTime(bare)]);
  const [slow, quick] = [0, 1].map((which) => 1000 * median(runs.map((run) => run[which])));
  const figures = `${(slow / quick).toFixed(2)} (${slow.toFixed(1)} ms against ${quick.toFixed(1)})`;
  bar(`reading ${label}, at most twice parsing alone`, figures, slow <= 2 * quick);
}
