import { BASES, lookUp, must, type Rule } from '../../kernel/index.ts';
import { unitHtml, type Links } from './html-unit.ts';
import { markup, type Markup } from './markup.ts';
import type { Engagement, Narration, Note, RoundReport, SideTally } from './model.ts';
import { STYLE } from './style.ts';
import { diceText, engagementTitle, MAP_TITLES, narrationLabel, noteLists, type ReportMaps } from './wording.ts';

interface Section {
  id: string;
  heading: string;
  parts: Markup[];
}

/** The report as one page. It has no script, and loads nothing but the maps. */
export function reportHtml(report: RoundReport, maps?: ReportMaps): string {
  const { title, round, edition, summary, sides, narration } = report;
  const sections = sectionsOf(report, maps).filter(({ parts }) => parts.length > 0);
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: round ${round}</title>
${STYLE}
</head>
<body>
<header>
<p class="edition">Round ${round} · ${edition}</p>
<h1>${title}</h1>
<p class="summary">${summary.join(' ')}</p>
<div class="tallies">${sides.map(tallyHtml)}</div>
${narration.map((told) => narrationHtml(told, maps))}
</header>
<nav aria-label="Sections">${sections.map(({ id, heading }) => markup`<a href="#${id}">${heading}</a>`)}</nav>
<main>
${sections.map(({ id, heading, parts }) => markup`<section id="${id}"><h2>${heading}</h2>\n${parts}</section>\n`)}
</main>
<footer>Refereed by Sandtable, which is unofficial.</footer>
</body>
</html>
`.source;
}

function sectionsOf(report: RoundReport, maps: ReportMaps | undefined): Section[] {
  const accounts = new Map(report.units.map((account) => [account.id, account]));
  const links: Links = {
    units: new Map(report.units.map(({ id }, index) => [id, `unit-${index + 1}`])),
    rules: new Map(report.rules.map((rule) => [rule.id, rule])),
  };
  const battlegroups = report.battlegroups.map(
    ({ name, summary, units }) => markup`<article class="group"><h3>${name}</h3><p>${summary}</p>
${units.map((id) => unitHtml(must(accounts.get(id)), links))}</article>\n`,
  );
  const notesHtml = (notes: Note[]) => markup`<dl class="notes">${notes.map((note) => noteHtml(note, links))}</dl>`;
  const { hash, key } = report.dice;
  const dice = markup`<p>${diceText(report)}</p>
<dl class="keys"><dt>Hash</dt><dd><code>${hash}</code></dd><dt>Key</dt><dd><code>${key}</code></dd></dl>`;
  return [
    { id: 'mission', heading: 'The mission', parts: report.mission.length > 0 ? [notesHtml(report.mission)] : [] },
    { id: 'maps', heading: 'Maps', parts: maps ? mapsHtml(maps) : [] },
    { id: 'fighting', heading: 'The fighting', parts: report.engagements.map(engagementHtml) },
    { id: 'battlegroups', heading: 'Battlegroups', parts: battlegroups },
    ...noteLists(report).map(({ id, heading, notes }) => ({
      id,
      heading,
      parts: [notesHtml(notes)],
    })),
    { id: 'dice', heading: 'Dice', parts: [dice] },
    { id: 'rules', heading: 'Rules cited', parts: report.rules.map(ruleHtml) },
  ];
}

function tallyHtml({ name, complete, standing, destroyed, damaged, attacks, hits }: SideTally): Markup {
  const figures = [
    [complete ? 'standing' : 'in sight', standing],
    ['destroyed', destroyed],
    ['damaged', damaged],
    ['attacks hit', `${hits}/${attacks}`],
  ] as const;
  return markup`<div class="tally"><p>${name}${!complete && markup` <small>as far as seen</small>`}</p>
<dl>${figures.map(([label, figure]) => markup`<div><dt>${label}</dt><dd>${figure}</dd></div>`)}</dl></div>`;
}

function narrationHtml(narration: Narration, maps: ReportMaps | undefined): Markup {
  const address = lookUp(maps?.stories ?? {}, narration.picture ?? '');
  const picture = address !== undefined && markup`<img src="${address}" alt="The story's picture">`;
  const label = narrationLabel(narration) || 'From the GM';
  return markup`<blockquote class="narration"><small>${label}</small>${narration.text.trim()}${picture}</blockquote>\n`;
}

/** A link to a map that the page carries would hold it a second time, and browsers refuse to follow one. */
function mapsHtml(maps: ReportMaps): Markup[] {
  return MAP_TITLES.map(([map, caption]) =>
    maps[map].startsWith('data:')
      ? markup`<figure><figcaption>${caption}</figcaption>
<label class="zoom"><input type="checkbox"> Full size<span><img src="${maps[map]}" alt="${caption}, drawn on the map."></span></label></figure>\n`
      : markup`<figure><figcaption>${caption}</figcaption>
<a href="${maps[map]}"><img src="${maps[map]}" alt="${caption}, drawn on the map. Open it at full size."></a></figure>\n`,
  );
}

function engagementHtml(engagement: Engagement): Markup {
  return markup`<article class="engagement"><h3>${engagementTitle(engagement)}</h3><p>${engagement.summary}</p>
<ul>${engagement.outcomes.map((outcome) => markup`<li>${outcome}</li>`)}</ul></article>\n`;
}

function noteHtml({ subject, unit, text, rules }: Note, links: Links): Markup {
  const anchor = unit === undefined ? undefined : links.units.get(unit);
  const cited = rules.filter((id) => links.rules.has(id)).map((id) => markup` <a class="cite" href="#${id}">${id}</a>`);
  return markup`<dt>${anchor ? markup`<a href="#${anchor}">${subject}</a>` : subject}</dt><dd>${text}${cited}</dd>\n`;
}

function ruleHtml({ id, title, basis, text }: Rule): Markup {
  return markup`<p class="rule" id="${id}"><b>${id} ${title}</b> <span class="basis ${basis}" title="${BASES[basis]}">${basis}</span> ${text}</p>\n`;
}
