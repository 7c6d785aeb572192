import { BUDGETS, describeInterval, intervalOf, percent, seating, startOf } from '../../bots/index.ts';
import type { Match, Tally } from '../../bots/index.ts';
import { markup, type Markup } from '../../campaign/report/markup.ts';
import { STYLE } from '../../campaign/report/style.ts';
import { counted, listWords, lookUp, must, REFEREE, type Picture, type Scene } from '../../kernel/index.ts';
import { capitalised, roundWord } from '../../kernel/phrases.ts';
import { sideColour } from '../../render/index.ts';
import { lengthChart, meanChart, rateChart, type Bar } from './charts.ts';
import { deathChart, groundPicture, patchesOf } from './map.ts';

const NEITHER = '#9aa097';
const BOT_COLOURS = ['#a99cf0', '#e2b45c'];

/** What the report is made from. */
interface Study {
  match: Match;
  tally: Tally;
  scene: Scene;
  sides: (Bar & { id: string; bot: string })[];
  /** Empty unless two different bots changed sides. */
  bots: Bar[];
}

/** A detailed match's tally as one page of charts. It has no script, and loads nothing. */
export async function balancePage(
  match: Match,
  tally: Tally,
  pictures: Readonly<Record<string, Picture>> = {},
): Promise<string> {
  const study = studyOf(match, tally);
  const { title } = match.scenario;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: balance</title>
${STYLE}
<style>
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)); gap: .75rem; margin-top: .75rem; }
.charts figure { container-type: inline-size; margin: 0; padding: .85rem 1.1rem; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); }
.charts svg { width: 100%; font-size: 12px; font-variant-numeric: tabular-nums; }
@container (min-width: 26rem) { .charts svg { font-size: 8.5px; } }
.charts small { display: block; margin-top: .4rem; }
.verdict { font-weight: 600; }
section > p { max-width: 52rem; color: var(--quiet); }
.ground svg { border-radius: .3rem; background: url(${await groundPicture(study.scene, pictures)}) 0 0 / 100% 100%; print-color-adjust: exact; }
</style>
</head>
<body>
<header>
<p class="edition">Balance report · ${match.ruleset.title}</p>
<h1>${title}</h1>
<p class="summary verdict">${verdictOf(study)}</p>
<p class="summary">${methodOf(study)}</p>
</header>
<main>
${[results(study), units(study), losses(study)]}
</main>
<footer>Bots are not people: take this as a guide to what to playtest. Seed: ${match.seed}. Played by Sandtable, which is unofficial.</footer>
</body>
</html>
`.source;
}

function studyOf(match: Match, tally: Tally): Study {
  const { ruleset } = match;
  const scene = ruleset.scene(ruleset.view(startOf(match), REFEREE));
  const seats = seating(match, scene.sides, 1);
  const sides = scene.sides.map(({ id, name }) => {
    const count = lookUp(tally.wins, id) ?? 0;
    return { id, label: name, colour: sideColour(scene.sides, id), count, bot: must(seats.get(id)) };
  });
  const bots = Object.entries(tally.botWins).map(([label, count], index) => {
    return { label, count, colour: BOT_COLOURS[index] ?? NEITHER };
  });
  return { match, tally, scene, sides, bots: match.swap && bots.length > 1 ? bots : [] };
}

/** A lead is real when the interval of the leader's share of the decided games is clear of a half. */
function verdictOf({ tally: { games }, sides, bots }: Study): string {
  const [leader, other] = (bots.length > 0 ? bots : sides).toSorted((a, b) => b.count - a.count);
  if (!leader || !other || leader.count === 0) return 'No game had a winner.';
  if (leader.count === other.count) return `Level, at ${percent(leader.count / games)} of games each.`;
  const shares = `${percent(leader.count / games)} of games to ${percent(other.count / games)}`;
  if (intervalOf(leader.count, leader.count + other.count)[0] > 0.5)
    return `The edge is with ${leader.label}: ${shares}.`;
  return `Too close to call: the lead for ${leader.label}, ${shares}, could be luck.`;
}

function methodOf({ match, tally: { games, errors }, sides, bots }: Study): string {
  const names = [...new Set(sides.map(({ bot }) => bot))];
  const who =
    names.length === 1 ? [`${names.join()} on both sides`] : sides.map(({ bot, label }) => `${bot} for ${label}`);
  const players = bots.length > 0 ? `${listWords(names)} changing sides after each` : listWords(who);
  return [
    `${counted(games, 'game')}${match.position ? ` from ${roundWord(match.ruleset)} ${match.position.round} of a saved game` : ''}, with ${players}.`,
    names.includes('search') ? ` Search had a budget of ${match.budget ?? BUDGETS.simulation} commands.` : '',
    errors > 0 ? ` ${counted(errors, 'game')} stopped with an error.` : '',
  ].join('');
}

const figure = (caption: string, drawing: Markup, note?: string) =>
  markup`<figure><figcaption>${caption}</figcaption>${drawing}${note && markup`<small>${note}</small>`}</figure>\n`;

function results({ match, tally: { games, draws, rounds }, sides, bots }: Study): Markup {
  const wins = (caption: string, bars: Bar[]) => {
    const intervals = bars.map(({ label, count }) => `${label} ${describeInterval(count, games)}`);
    const drawing = rateChart(caption, [...bars, { label: 'Draws', colour: NEITHER, count: draws }], games);
    return figure(caption, drawing, `The lines are 95% intervals: ${intervals.join('; ')}.`);
  };
  const lengths = Object.entries(rounds).map(([round, count]) => [Number(round), count] as const);
  const finished = lengths.reduce((sum, [, count]) => sum + count, 0) || 1;
  const mean = lengths.reduce((sum, [round, count]) => sum + round * count, 0) / finished;
  const word = roundWord(match.ruleset);
  return markup`<section><h2>Results</h2><div class="charts">
${bots.length > 0 && wins('Wins by bot', bots)}${wins('Wins by side', sides)}
${figure(`${capitalised(word)} in which the game ends`, lengthChart(lengths, games, word), `A game lasts ${mean.toFixed(1)} ${word}s on average.`)}
</div></section>\n`;
}

function units({ match, tally, sides }: Study): Markup {
  const { ruleset } = match;
  const { games } = tally;
  const { dealt, taken, survived } = must(tally.fortunes, 'a detailed match');
  const most = Math.max(...Object.values(dealt), ...Object.values(taken));
  const all = ruleset.units(ruleset.view(startOf(match), REFEREE));
  const forces = sides.map(({ id: side, label, colour }) => {
    const ids = all.flatMap((unit) => (unit.side === side ? [unit.id] : []));
    ids.sort((a, b) => (dealt[b] ?? 0) - (dealt[a] ?? 0));
    const bars = (counts: typeof dealt) => ids.map((id) => ({ label: id, colour, count: counts[id] ?? 0 }));
    return markup`<div class="charts">
${figure(`${label}: damage dealt`, meanChart('Damage dealt', bars(dealt), games, most))}
${figure('Damage taken', meanChart('Damage taken', bars(taken), games, most))}
${figure('Survives', rateChart('Survives', bars(survived), games))}</div>`;
  });
  return markup`<section><h2>Units</h2>
<p>Damage is the figures or health lost in an average game. A unit survives if any of it is left at the end.</p>
${forces}</section>\n`;
}

function losses({ tally: { games, fortunes }, scene, sides }: Study): Markup {
  const { grid } = scene.board;
  const maps = sides.map((side) => ({ ...side, patches: patchesOf(grid, fortunes?.deaths[side.id]) }));
  const most = Math.max(1, ...maps.flatMap(({ patches }) => patches.map(({ deaths }) => deaths)));
  const figures = maps.map(({ label, colour, patches }) => {
    const lost = patches.reduce((sum, { deaths }) => sum + deaths, 0) / games;
    const drawing = deathChart(`A map of the losses of ${label}`, grid, patches, colour, most);
    return figure(`${label}: losses`, drawing, `${lost.toFixed(1)} units destroyed in an average game.`);
  });
  return markup`<section><h2>Where units die</h2>
<p>A disc's area is the number of units destroyed there, on one scale for both sides. The largest is ${most}.</p>
<div class="charts ground">${figures}</div></section>\n`;
}
