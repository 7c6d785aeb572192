import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { intervalOf } from '../../bots/index.ts';
import { Markup } from '../../campaign/report/markup.ts';

export interface Bar {
  label: string;
  colour: string;
  /** A sum over all the games. */
  count: number;
}

const WIDTH = 330;
const LABELS = 104;

const wholePercent = (share: number) => `${Math.round(100 * share)}%`;

/** Static SVG. Its ink is the page's, so one drawing serves light and dark. */
export function chart(ariaLabel: string, options: Plot.PlotOptions): Markup {
  const svg = Plot.plot({ document: parseHTML('<html></html>').document, className: 'plot', ariaLabel, ...options });
  // As one picture, with a label of its own: the marks' labels mean nothing to a listener.
  for (const mark of svg.querySelectorAll('[aria-label]')) mark.removeAttribute('aria-label');
  svg.setAttribute('role', 'img');
  return new Markup(svg.outerHTML);
}

/** A bar to a row, with its name at the left and its figure at the right. */
function rows(bars: readonly Bar[], games: number, figure: (value: number) => string) {
  const y = (_: Bar, index: number) => index;
  const value = ({ count }: Bar) => count / games;
  const layout: Plot.PlotOptions = {
    width: WIDTH,
    height: 30 + bars.length * 24,
    marginTop: 2,
    marginBottom: 28,
    marginLeft: LABELS,
    marginRight: 44,
    y: { type: 'band', padding: 0.3 },
    color: { type: 'identity' },
  };
  const tickFormat = (index: number) => bars[index]?.label;
  const marks = [
    Plot.axisY({ tickFormat, tickSize: 0, label: null, lineWidth: LABELS / 13.5, textOverflow: 'ellipsis' }),
    Plot.barX(bars, { y, x: value, fill: 'colour', rx: 2 }),
    Plot.text(bars, {
      y,
      text: (bar: Bar) => figure(value(bar)),
      frameAnchor: 'right',
      dx: 42,
      fontWeight: 600,
    }),
  ];
  return { y, layout, marks };
}

/** Shares of the games, each with its interval. */
export function rateChart(label: string, bars: readonly Bar[], games: number): Markup {
  const { y, layout, marks } = rows(bars, games, wholePercent);
  const [x1, x2] = [0, 1].map((end) => bars.map(({ count }) => intervalOf(count, games)[end]));
  return chart(`${label}: ${bars.map((bar) => `${bar.label} ${wholePercent(bar.count / games)}`).join(', ')}`, {
    ...layout,
    x: { domain: [0, 1], ticks: [0, 0.5, 1], tickFormat: wholePercent, grid: true },
    marks: [marks, Plot.ruleY(bars, { y, x1, x2, strokeWidth: 1.5, marker: 'tick' })],
  });
}

/** Means for a game, on a scale that reaches `most`. */
export function meanChart(label: string, bars: readonly Bar[], games: number, most: number): Markup {
  const figure = (mean: number) => mean.toFixed(1);
  const { layout, marks } = rows(bars, games, figure);
  return chart(`${label}: ${bars.map((bar) => `${bar.label} ${figure(bar.count / games)}`).join(', ')}`, {
    ...layout,
    x: { domain: [0, most / games || 1], nice: true, ticks: 4, grid: true },
    marks,
  });
}

/** The share of the games that ended in each round. */
export function lengthChart(
  rounds: readonly (readonly [round: number, games: number])[],
  games: number,
  word: string,
): Markup {
  const last = Math.max(1, ...rounds.map(([round]) => round));
  const bars = rounds.map(([round, count]) => ({ from: round - 0.42, to: round + 0.42, share: count / games }));
  return chart(`Games by length: ${rounds.map(([round, count]) => `${count} ended in ${word} ${round}`).join(', ')}`, {
    width: WIDTH,
    height: 110,
    marginTop: 10,
    marginBottom: 28,
    marginLeft: 44,
    x: { domain: [0.5, last + 0.5], ticks: Math.min(last, 8), tickFormat: 'd', label: null },
    y: { ticks: 3, tickFormat: wholePercent, grid: true, label: null, nice: true },
    marks: [Plot.rectY(bars, { x1: 'from', x2: 'to', y: 'share', fill: 'var(--accent)', rx: 2 }), Plot.ruleY([0])],
  });
}
