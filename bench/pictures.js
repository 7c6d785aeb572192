// Reads each picture of the unseen set, with its maps already indexed, against drawing the demo's map. It also scores them.
// Name another folder with a key.json to use that: `node bench/pictures.js FOLDER`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withPictures, withSuspectsNamed } from '../dist/campaign/pictures/index.js';
import { reviewStatements } from '../dist/campaign/reader/index.js';
import { loadGame, scenePng } from '../dist/platform/index.js';
import { PictureReader } from '../dist/platform/pictures/index.js';
import { metaCampaign } from '../dist/rulesets/meta-campaign/index.js';
import { bar, median, percentile } from './support/measure.js';

const folder = process.argv[2] ?? fileURLToPath(new URL('../test/fixtures/pictures/unseen', import.meta.url));
const key = JSON.parse(readFileSync(join(folder, 'key.json'), 'utf8'));

/** Milliseconds of processor time, in every thread. */
async function timed(work) {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  return { result, time: (user + system) / 1000 };
}

async function knownIn(source) {
  const game = await loadGame(source.includes('.') ? join(folder, source) : source);
  const [side, round] = [game.state.sides[0].id, game.rounds.at(-2)?.round];
  return { view: game.view(side), last: round && game.replay(side, { round, entries: 0 }), pictures: game.pictures };
}

/** An order is right, unread (none, or a problem), or wrong (another order, or one that nobody drew). */
function verdicts(view, picture, { file, orders, orProblem }) {
  const statements = withPictures(view, { text: '', line: 1, pictures: [file] }, [], [picture]);
  const { orders: accepted, problems } = reviewStatements(view, withSuspectsNamed(view, statements));
  const plans = accepted.map(({ plan }) => plan).filter(({ carried }) => !carried);
  return [...new Set([...Object.keys(orders), ...plans.map(({ unit }) => unit)])].map((unit) => {
    const [want, got] = [orders[unit], plans.find((plan) => plan.unit === unit)];
    if (!got)
      return (orProblem || want.orProblem) && problems.some((problem) => problem.unit === unit) ? 'right' : 'unread';
    return want && [want.type].flat().includes(got.type) && (!want.tile || want.tile === got.tile) ? 'right' : 'wrong';
  });
}

const reader = new PictureReader();
const counts = { right: 0, unread: 0, wrong: 0 };
const [firsts, times] = [[], []];
for (const source of new Set(key.map(({ game }) => game))) {
  const known = await knownIn(source);
  const entries = key.filter(({ game }) => game === source);
  const read = ({ file }) => timed(() => reader.read({ ...known, bytes: readFileSync(join(folder, file)) }));
  firsts.push((await read(entries[0])).time);
  for (const entry of entries) {
    const { result, time } = await read(entry);
    times.push(time);
    for (const verdict of verdicts(known.view, result, entry)) counts[verdict]++;
  }
}
const megabytes = process.resourceUsage().maxRSS / 1024;
await reader.close();

// Each is a pixel wider than the last, so that none is drawn from ground that was kept.
const scene = metaCampaign.scene((await knownIn('demo')).view);
const usual = (await scenePng(scene)).readUInt32BE(16);
const maps = [];
for (let run = 1; run <= 5; run++) maps.push((await timed(() => scenePng(scene, { width: usual + run }))).time);

const total = counts.right + counts.unread + counts.wrong;
const ms = (time) => `${time.toFixed(0)} ms`;
console.log(
  `     ${key.length} pictures: median ${ms(median(times))}, nine in ten within ${ms(percentile(times, 0.9))}`,
);
console.log(`     the first on a map: ${ms(median(firsts))}; drawing the demo's map: ${ms(median(maps))}`);
bar(
  'a picture takes at most twice as long as a map',
  (median(times) / median(maps)).toFixed(2),
  median(times) <= 2 * median(maps),
);
bar('peak memory under 600 MB', `${megabytes.toFixed(0)} MB`, megabytes < 600);
bar('at least 85% of orders right', `${counts.right} of ${total}`, counts.right >= 0.85 * total);
bar('at most 3% wrong', `${counts.wrong} of ${total}`, counts.wrong <= 0.03 * total);
