// Reads a week's paste of 750 posts, half of them chat, turn about with the first release. Then pastes of several sizes.
import { readOrders } from '../dist/campaign/index.js';
import { Game, labelAt, Stream } from '../dist/index.js';
import { metaCampaign, profileOf } from '../dist/rulesets/meta-campaign/index.js';
import { bar, median, time } from './support/measure.js';
import { realWeek } from './support/real-week.js';
import { importRelease } from './support/release.js';

const WARM_UP = 3;
const RUNS = 9;
const CHAT = [
  'Good luck, everyone.',
  'That was a rough week. I rolled a one twice, and the medic never reached us.',
  'Does anyone know when orders are due?',
  'Thanks for the maps, they look great lol',
  'I think they will come over the bridge next round, so stay sharp',
];
const VERBS = { advance: 'advances to', assault: 'assaults', skirmish: 'skirmishes to', bombard: 'bombards' };

/** An order on the template, in short notation or in a sentence: the three ways that both releases read. */
function postOf(state, { unit, type, path, at }, style) {
  const label = (point) => labelAt(state.board.grid, point);
  const tile = (path ?? at) && label(path?.at(-1) ?? at);
  const name = type.replace('-', ' ');
  if (style === 0) return `${unit} ${name} ${tile ?? ''}`;
  if (style === 1) return `Evening all. ${unit} ${tile ? `${VERBS[type]} ${tile}` : `will ${name}`}, wish us luck`;
  return [
    `Callsign: ${unit}`,
    `Type: ${profileOf(state, state.units[unit]).name}`,
    `Location: ${label(state.units[unit].at)}`,
    `Movement: ${path ? tile : 'None'}`,
    `Action: ${name} ${at ? tile : ''}`,
    'RP: The sergeant looked along the line, counted heads twice, and gave the word.',
  ].join('\n');
}

async function weekOf(units) {
  const { scenario, orders } = await realWeek('wiki', { units, fights: units / 150 });
  // The first release knows no editions, and has the wiki's types already.
  const file = JSON.parse(JSON.stringify({ ...scenario, edition: undefined, types: undefined }));
  file.units = file.units.map((unit, index) => (index % 2 ? unit : { ...unit, player: `player${index / 2}` }));
  const { state } = Game.start(metaCampaign, metaCampaign.readScenario(file), { seed: 'bench' });
  const random = new Stream('chat');
  const ours = orders.filter(({ unit }) => state.units[unit].player);
  const paste = ours.flatMap((order, index) => [
    `${state.units[order.unit].player} — Today at 8:23 PM\n${postOf(state, order, index % 3)}`,
    `player${random.below(ours.length)} — Today at 8:23 PM\n${random.pick(CHAT)}`,
  ]);
  return { file, state, paste: paste.join('\n'), posted: ours.length };
}

/** The median time of each piece of work, run turn about. */
function race(...works) {
  const runs = Array.from({ length: WARM_UP + RUNS }, () => works.map(time)).slice(WARM_UP);
  return works.map((_, index) => median(runs.map((run) => run[index])));
}

const [week, large] = [await weekOf(750), await weekOf(3000)];
const release = { ...(await importRelease('index.js')), ...(await importRelease('campaign/index.js')) };
const { metaCampaign: rules } = await importRelease('rulesets/meta-campaign/index.js');
const old = release.Game.start(rules, rules.readScenario(week.file), { seed: 'bench' }).state;

const read = readOrders(week.state, week.paste).orders.length;
bar('every order is read', `${read} of ${week.posted}`, read === week.posted);
const [now, then, fourfold] = race(
  () => readOrders(week.state, week.paste),
  () => release.readOrders(old, week.paste),
  () => readOrders(large.state, large.paste),
);
console.log(`     750 posts: ${now.toFixed(0)} ms; the first release: ${then.toFixed(0)} ms`);
bar("at most a fifth of the first release's time", (now / then).toFixed(2), now / then <= 0.2);
bar('four times the posts and units cost at most 5 times', (fourfold / now).toFixed(1), fourfold / now <= 5);

const dithering = (bytes) => `ALPHA-1 advance 20,20\n${'no wait, 20,21\n'.repeat(bytes / 15)}`;
const [short, long] = race(...[16_000, 64_000].map((bytes) => () => readOrders(week.state, dithering(bytes))));
console.log(`     64 KB of "no wait": ${long.toFixed(0)} ms`);
bar('it costs at most 5 times 16 KB', (long / short).toFixed(1), long / short <= 5);
