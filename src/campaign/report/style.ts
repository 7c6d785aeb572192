import { markup } from './markup.ts';

/** The report page's look. Dark is for screens alone, so that it always prints dark on white. */
export const STYLE = markup`<style>
:root { color-scheme: light; --paper: #f5f2ea; --card: #fffdf8; --ink: #20241f; --quiet: #5c6156; --line: #dad4c3;
  --accent: #7d5410; --harm: #b02a1e; --help: #24683c; --caution: #855a00; --gm: #5b46a8;
  --display: "Barlow Semi Condensed", Bahnschrift, "DIN Alternate", "Roboto Condensed", system-ui, sans-serif; }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --paper: #14181a; --card: #1c2225; --ink: #e7e5dc; --quiet: #a3aaa3; --line: #333c40;
    --accent: #e2b45c; --harm: #ff8b7d; --help: #83d19b; --caution: #f0c661; --gm: #b9aaf7; }
}
* { box-sizing: border-box; }
body { max-width: 72rem; margin: 0 auto; padding: 2.5rem 1.25rem; background: var(--paper); color: var(--ink);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, h3, .edition, nav, figcaption, .who b, .tally, .notes dt { font-family: var(--display); }
h1 { margin: .1em 0 .35em; font-size: clamp(2rem, 6vw, 3.25rem); line-height: 1.05; }
h2 { margin: 2.75rem 0 1rem; padding-bottom: .3rem; border-bottom: 2px solid var(--ink); font-size: 1.5rem; }
h3 { margin: 0; font-size: 1.2rem; }
p { margin: .3rem 0; }
a { color: var(--accent); text-underline-offset: .2em; }
small, footer { color: var(--quiet); font-size: .82rem; }
footer { margin-top: 3rem; }
section, .unit, .rule { scroll-margin-top: 3rem; }
.edition, figcaption, .narration small { color: var(--accent); font-weight: 600; letter-spacing: .09em; text-transform: uppercase; }
.summary { max-width: 52rem; font-size: 1.15rem; }
.tallies { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: .75rem; margin: 1.25rem 0; }
.tally, .engagement, .group { padding: .85rem 1.1rem; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); }
.tally p { margin: 0; font-weight: 700; }
.tally small { font-weight: 400; }
.tally dl { display: flex; justify-content: space-between; gap: .75rem; margin: .2rem 0 0; }
.tally dl div { display: flex; flex-direction: column-reverse; }
.tally dt { color: var(--quiet); font-size: .82rem; }
.tally dd { margin: 0; font-size: 1.7rem; font-weight: 600; line-height: 1.15; }
.narration { max-width: 52rem; margin: 1rem 0; padding-left: 1rem; border-left: 3px solid var(--accent);
  font: 1.1rem/1.5 Georgia, serif; white-space: pre-line; }
.narration img { display: block; max-width: 100%; max-height: 28rem; margin-top: .5rem; }
.narration small { display: block; font-family: var(--display); font-size: .75rem; }
nav { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 0 1.1rem; padding: .65rem 0; font-size: .86rem;
  border-bottom: 1px solid var(--line); background: var(--paper); white-space: nowrap; }
nav a { color: var(--ink); font-weight: 600; text-decoration: none; }
nav a:hover { color: var(--accent); }
figure { margin: 0 0 1.5rem; }
figcaption { margin-bottom: .35rem; font-size: .85rem; }
img { display: block; max-width: 100%; border-radius: .5rem; }
.zoom { display: block; color: var(--quiet); font-size: .82rem; cursor: pointer; }
.zoom span { display: block; margin-top: .35rem; overflow: auto; cursor: zoom-in; }
@media screen { .zoom :checked + span { max-height: 90vh; cursor: zoom-out; } .zoom :checked + span img { max-width: none; } }
.engagement, .group { margin-bottom: .9rem; }
.engagement > p, .group > p { color: var(--quiet); }
.engagement ul { margin: .5rem 0 0; padding-left: 1.1rem; }
.group { padding-bottom: .2rem; }
.group > p { margin-bottom: .7rem; }
.unit { border-top: 1px solid var(--line); content-visibility: auto; contain-intrinsic-size: auto 4.5rem; }
.unit:target, .rule:target { background: color-mix(in srgb, var(--accent) 14%, transparent); }
summary { display: grid; grid-template-columns: 10rem 8.5rem 1fr 1rem; gap: .15rem .9rem; padding: .6rem 0; cursor: pointer;
  list-style: none; outline-offset: -2px; }
summary::-webkit-details-marker { display: none; }
summary::after { content: "+"; grid-area: 1 / -2; color: var(--quiet); text-align: right; }
[open] > summary::after { content: "−"; }
summary small { display: block; }
.destroyed .who b { color: var(--harm); text-decoration: line-through; }
.pips { display: flex; align-items: center; gap: 2px; height: 1.5rem; }
.pips i { width: .6rem; height: .6rem; border: 1px solid var(--quiet); border-radius: 2px; print-color-adjust: exact; }
.pips .kept { border-color: var(--help); background: var(--help); }
.pips .lost { border-color: var(--harm); background: linear-gradient(135deg, transparent 38%, var(--harm) 38% 62%, transparent 62%); }
.story { font-size: .95rem; }
.sum { display: none; color: var(--quiet); font-style: italic; }
.order { font-weight: 600; }
.failure, .loss { color: var(--harm); }
.loss { font-weight: 600; }
.warning { color: var(--caution); }
.support { color: var(--help); }
.status { color: var(--quiet); }
.gm { color: var(--gm); }
.rp { display: block; margin-top: .3rem; padding-left: .7rem; border-left: 2px solid var(--line); color: var(--quiet);
  font-family: Georgia, serif; white-space: pre-line; }
.unit ol { margin: 0 0 .9rem 20.3rem; padding: .3rem .9rem .3rem 2.1rem; border-radius: .4rem; background: var(--paper); font-size: .92rem; }
.unit ol:empty { display: none; }
.unit li { margin: .5rem 0; }
pre, code { font: .84rem/1.5 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: .25rem 0; white-space: pre-wrap; }
.cited a { display: inline-block; margin-right: .6rem; padding: .2rem 0; color: var(--quiet); font-size: .78rem; text-decoration: none; }
.cite { font-size: .78rem; white-space: nowrap; }
.basis { padding: 0 .4em; border: 1px solid; border-radius: 1em; color: var(--help); font-size: .72rem; white-space: nowrap; }
.basis.ruling { color: var(--gm); }
.basis.house { color: var(--caution); }
.notes, .keys { display: grid; grid-template-columns: 10rem 1fr; gap: .35rem .9rem; margin: 0; }
.notes dt, .keys dt { font-weight: 700; }
.notes dd, .keys dd { margin: 0; }
.rule { margin: .6rem 0; color: var(--quiet); font-size: .88rem; }
.rule b { color: var(--ink); }
@media screen and (max-width: 46rem) {
  body { padding: 1.25rem .75rem; }
  .tally, .engagement, .group { padding-inline: .75rem; }
  nav { flex-wrap: nowrap; overflow-x: auto; }
  summary { grid-template-columns: 1fr auto 1rem; }
  .state { text-align: right; }
  .pips { justify-content: end; }
  .story { grid-column: 1 / -1; }
  .unit ol { margin-left: 0; }
  .notes, .keys { grid-template-columns: 6.25rem 1fr; }
}
@media print {
  :root { --paper: #fff; --card: #fff; font-size: 9.5pt; }
  body { max-width: none; padding: 0; }
  nav, summary::after { display: none; }
  .zoom { font-size: 0; }
  .zoom input { display: none; }
  .sum { display: inline; }
  a { color: inherit; text-decoration: none; }
  h2, h3, .group > p { break-after: avoid; }
  figure, .engagement, .unit { break-inside: avoid; content-visibility: visible; }
  .group { padding: 0; border: 0; }
}
</style>`;
