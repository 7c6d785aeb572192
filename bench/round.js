// Resolves one campaign round of 1,000 units and of 10,000, turn about, against a JSON copy of the state as the floor.
import { REFEREE } from '../dist/index.js';
import { largeCampaign, ordersFor } from './support/large-campaign.js';
import { bar, median, time } from './support/measure.js';

const WARM_UP = 2;
const RUNS = 7;

const sizes = [];
for (const count of [1000, 10_000]) {
  const { game } = await largeCampaign(count);
  sizes.push({ count, game, command: { type: 'resolve', orders: ordersFor(game.state) }, rounds: [], copies: [] });
}

for (let run = 0; run < WARM_UP + RUNS; run++) {
  for (const size of sizes) {
    const draft = size.game.fork();
    const round = time(() => {
      size.attacks = draft.play(REFEREE, size.command).events.filter(({ type }) => type === 'attacked').length;
    });
    const copy = time(() => JSON.parse(JSON.stringify(size.game.state)));
    if (run >= WARM_UP) [size.rounds[run - WARM_UP], size.copies[run - WARM_UP]] = [round, copy];
  }
}

for (const { count, attacks, rounds, copies } of sizes) {
  const floor = `${(median(rounds) / median(copies)).toFixed(1)} times a JSON copy of the state`;
  console.log(`     ${count} units: ${median(rounds).toFixed(0)} ms, ${floor}`);
  bar(`${count} units, at least half attacking`, `${attacks} attacks`, attacks >= count / 2);
}
const [small, large] = sizes.map(({ rounds }) => median(rounds));
const megabytes = process.resourceUsage().maxRSS / 1024;
bar('10,000 units take at most 15 times 1,000', (large / small).toFixed(1), large / small <= 15);
bar('peak memory of the whole run under 500 MB', `${megabytes.toFixed(0)} MB`, megabytes < 500);
