// A forecast of the real size through the real server: how soon it first speaks, when it ends, and what it costs the players.
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeOrder } from '../dist/campaign/reader/index.js';
import { bar, median, wait } from './support/measure.js';
import { realWeek } from './support/real-week.js';
import { withServer } from './support/server.js';

const BUDGET_SECONDS = 3;
const ABANDONED = 4;

const { scenario, game, orders } = await realWeek('v5');

/** Each event's runs and time, until the last or for as many as are `heard`. */
async function listen(gm, asked, heard = Infinity) {
  const start = performance.now();
  const response = await gm.open('POST', '/forecast/events', { round: 1, ...asked });
  const events = [];
  for await (const line of createInterface({ input: response })) {
    if (line)
      events.push({ runs: JSON.parse(line.slice('data: '.length)).forecast.runs, at: performance.now() - start });
    if (events.length === heard) break;
  }
  response.destroy();
  return events;
}

await withServer(async (host) => {
  const gm = await host.found(scenario);
  await gm.file(orders);
  const player = await gm.seat(orders[0].unit);
  const post = () =>
    player.call('POST', '/posts', { round: 1, preview: true, text: writeOrder(game.state, orders[0]) });
  const postWait = async () => {
    const waits = [];
    while (waits.length < 15) waits.push(await wait(post));
    return median(waits);
  };
  await postWait();
  const alone = await postWait();

  const whole = await listen(gm, {});
  const [first, last] = [whole[0], whole.at(-1)];
  const told = ({ runs, at }) => `${runs} runs at ${(at / 1000).toFixed(1)} s`;
  console.log(`     ${whole.length} results, from ${told(first)} to ${told(last)}`);
  bar('the first comes within half the time of the last', (first.at / last.at).toFixed(2), first.at <= last.at / 2);

  const long = { runs: 1000, seconds: 100 };
  const { at } = (await listen(gm, { ...long, seconds: BUDGET_SECONDS })).at(-1);
  const overrun = at / 1000 / BUDGET_SECONDS;
  bar(`given ${BUDGET_SECONDS} s for 1,000 runs, it ends within 1.5 times that`, overrun.toFixed(2), overrun <= 1.5);

  // A forecast goes on from the runs already made, so one of a single step tells how many there are.
  const runsMade = async () => (await listen(gm, { ...long, seconds: 0.001 }))[0].runs;
  const running = await Promise.all(
    Array.from({ length: ABANDONED }, () => gm.open('POST', '/forecast/events', { round: 1, ...long })),
  );
  for (const response of running) response.resume();
  const beside = (await postWait()) / alone;
  bar(
    `beside ${ABANDONED} forecasts, a player's post takes at most twice its ${alone.toFixed(0)} ms`,
    beside.toFixed(2),
    beside <= 2,
  );

  for (const response of running) response.destroy();
  await runsMade();
  const [before, step] = [await runsMade(), await runsMade()];
  await sleep(3000);
  const steps = ((await runsMade()) - step) / (step - before);
  bar('3 s after they are abandoned, one more step finds at most 2 steps of new runs', steps.toFixed(1), steps <= 2);
});
