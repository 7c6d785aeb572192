import type { Point } from '../../geometry/index.ts';
import type { Scene, Token } from '../../kernel/index.ts';
import { remembered, type Context, type Easel } from '../easel.ts';
import { block, PAPER, placed, textWidth, write } from '../pen.ts';
import { liveryOf } from '../sides.ts';
import { tokenIcon } from '../tokens/symbols.ts';
import { NUMBER_RADIUS, paintNumber } from './stack-badges.ts';

/** The units that are in one place. */
export interface RollRow {
  place: string;
  number?: number | undefined;
  tokens: readonly Token[];
}

/** A list under a map, of the callsigns that there is no room for on it. */
export interface Roll {
  heading: string;
  rows: readonly RollRow[];
  /** Pixels high that callsigns are written. */
  size: number;
  /** Whether each has its symbol beside it. */
  symbols: boolean;
}

export const SLATE = '#1c2228';
export const BRASS = '#c9ab6a';
const QUIET = '#a9b1b8';
const HURT = '#ff9a85';

/** Something that has been laid out, and can be drawn about the origin. */
export interface Panel {
  height: number;
  paint: (context: Context) => void;
}

/** Flows a roll into a width. The health of a unit that the scene shows losses for stands out. */
export function layRoll(easel: Easel, ruler: Context, scene: Scene, roll: Roll, width: number): Panel {
  const { heading, rows, size, symbols } = roll;
  if (rows.length === 0) return { height: 0, paint: () => undefined };
  const hurt = new Set(scene.marks.map((mark) => mark.style === 'damage' && mark.unit));
  const [line, gap, icon] = [size * 1.3, size * 0.65, symbols ? size * 1.25 : 0];
  const numbered = rows.some(({ number }) => number !== undefined) ? 2 * NUMBER_RADIUS + 4 : 0;
  const indent = numbered + Math.max(...rows.map(({ place }) => textWidth(ruler, place, size))) + gap;
  const strokes: ((context: Context) => void)[] = [];
  const put = (text: string, at: Point, colour: string, height = size, weight: 600 | 700 = 600) =>
    strokes.push((context) => write(context, text, at, { size: height, colour, weight, align: 'left' }));

  put(heading.toUpperCase(), [0, line * 0.6], BRASS, size * 0.85, 700);
  let top = line * 1.15;
  for (const { place, number, tokens } of rows) {
    const rule = top;
    let [x, y] = [indent, top + line / 2 + 2];
    const first = y;
    strokes.push((context) => block(context, '#ffffff1c', 0, rule, width, 0.6));
    if (number !== undefined) strokes.push((context) => paintNumber(context, number, [NUMBER_RADIUS, first]));
    put(place, [numbered, y], BRASS);
    for (const token of tokens) {
      // One narrow space would let ANVIL-1 and 5/6 run together.
      const note = `  ${noteOn(token)}`;
      const rest = icon + textWidth(ruler, note, size * 0.85);
      // A callsign is never cut short.
      const height = size * Math.min(1, (width - indent - rest) / textWidth(ruler, token.id, size, 700));
      const length = textWidth(ruler, token.id, height, 700);
      if (x > indent && x + length + rest > width) [x, y] = [indent, y + line];
      const [left, middle] = [x, y];
      if (symbols) {
        strokes.push((context) =>
          context.drawImage(iconOf(easel, scene, token), left - 1, middle - icon / 2, icon, icon),
        );
      }
      const gone = token.status === 'destroyed';
      put(token.id, [x + icon, y], gone ? HURT : PAPER, height, 700);
      put(note, [x + icon + length, y], gone || hurt.has(token.id) ? HURT : QUIET, size * 0.85);
      x += length + rest + gap;
    }
    top = y + line / 2 + 2;
  }
  return { height: top + 4, paint: (context) => strokes.forEach((draw) => draw(context)) };
}

/** A long roll has few kinds of unit, and the next roll has the same. */
const iconsFor = remembered<Easel, Map<string, HTMLCanvasElement>>(() => new Map());
const MOST_ICONS = 500;

function iconOf(easel: Easel, { sides }: Scene, token: Token): HTMLCanvasElement {
  const icons = iconsFor(easel);
  const { frame, colour } = liveryOf(sides, token);
  const key = `${frame} ${colour} ${token.symbol} ${token.status ?? ''}`;
  if (icons.size > MOST_ICONS) icons.clear();
  const icon = icons.get(key) ?? tokenIcon(easel, sides, token, 36);
  icons.set(key, icon);
  return icon;
}

function noteOn({ status, health }: Token): string {
  if (status === 'destroyed') return 'destroyed';
  if (status === 'remembered') return 'last seen';
  return health ? `${health.now}/${health.full}` : '';
}

/** Draws panels one under another, from a point. */
export function paintPanels(context: Context, panels: readonly Panel[], [x, top]: Point): void {
  let y = top;
  for (const { height, paint } of panels) {
    placed(context, [x, y], 0, 1, () => paint(context));
    y += height;
  }
}
