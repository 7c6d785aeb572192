import type { Point } from '../../geometry/index.ts';
import type { SpotStyle } from '../../kernel/index.ts';
import type { Context, Easel } from '../easel.ts';
import { circle, fill, FULL_TURN, INK, PAPER, placed, polar, polygons, stroke, write } from '../pen.ts';
import { MARK } from './colours.ts';

/** Spots are drawn about the origin, for a token 20 units across. */
const TOKEN_UNITS = 20;

type Draw = (context: Context, easel: Easel) => void;

interface SpotLook {
  /** For the key. A spot without one is no part of it. */
  name?: string;
  /** Drawn under the tokens, and over them. */
  under?: Draw;
  over?: Draw;
  /** A word, and the colour of the tab that carries it above the token. */
  tab?: [word: string, colour: string];
  /** How far above its middle it reaches, in tokens, where labels must keep off. */
  rise?: number;
  /** The colour of the tag that carries its label. */
  tag?: string;
}

const cased =
  (data: string, colour: string, width = 1.8): Draw =>
  (context, easel) => {
    const path = easel.path(data);
    context.strokeStyle = MARK.casing;
    context.lineWidth = width + 1.3;
    context.stroke(path);
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(path);
  };

const ring = (radius: number) =>
  `M${radius} 0A${radius} ${radius} 0 0 1 ${-radius} 0A${radius} ${radius} 0 0 1 ${radius} 0`;

/** A word on a tab at the top of a ring. */
const tab =
  (word: string, colour: string): Draw =>
  (context) => {
    const width = word.length * 3.3 + 3;
    context.beginPath();
    context.roundRect(-width / 2, -16.6, width, 6.6, 2);
    stroke(context, MARK.casing, 1.2);
    fill(context, colour);
    // Engines hint very small type badly, so it is set large and scaled down.
    placed(context, [0, -13.3], 0, 0.25, () => write(context, word, [0, 0], { size: 25, weight: 700, colour: INK }));
  };

/** A small disc at a token's shoulder, with a sign on it. */
const button =
  (sign: string, colour: string): Draw =>
  (context, easel) =>
    placed(context, [-10, -8.5], 0, 1, () => {
      circle(context, [0, 0], 4.6);
      stroke(context, MARK.casing, 1.4);
      fill(context, colour);
      context.strokeStyle = INK;
      context.lineWidth = 1.4;
      context.stroke(easel.path(sign));
    });

const burst =
  (radius: number, colour: string, core: string): Draw =>
  (context) => {
    const star = (scale: number) =>
      Array.from({ length: 22 }, (_, point) => {
        const reach = point % 2 ? 0.62 : 1 - 0.16 * ((point * 3) % 4) * 0.5;
        return polar([0, 0], (point / 22) * FULL_TURN, radius * scale * reach);
      });
    polygons(context, [star(1)]);
    stroke(context, '#3d0a0acc', 1.2);
    fill(context, colour);
    polygons(context, [star(0.62)]);
    fill(context, core);
  };

const CROSS = 'M-12.5-12.5l25 25M12.5-12.5l-25 25';

export const SPOT_LOOKS: Record<SpotStyle, SpotLook> = {
  hold: { name: 'Hold', under: cased(ring(13.3), PAPER, 1.3), tab: ['HOLD', PAPER] },
  'dig-in': {
    name: 'Dig in',
    under: cased('M-13 5V-8h3v-4.5h20V-8h3V5M-13-3h-2.5M13-3h2.5M-13 3h-2.5M13 3h2.5', MARK.sand, 1.5),
    tab: ['DIG IN', MARK.sand],
  },
  land: {
    name: 'Land',
    rise: 1.15,
    under: cased(CROSS, PAPER, 2.6),
    over: cased('M0-22v11M-4-16l4 5 4-5', MARK.cyan, 2),
  },
  'take-off': {
    name: 'Take off',
    rise: 1.15,
    under: cased(CROSS, PAPER, 2.6),
    over: cased('M0-11v-11M-4-17l4-5 4 5', MARK.cyan, 2),
  },
  construct: {
    name: 'Construct',
    under: cased('M-12-5v-7h7M5-12h7v7M12 5v7H5M-5 12h-7V5M-3 0h6M0-3v6', MARK.sand),
    tab: ['BUILD', MARK.sand],
  },
  support: { name: 'Support', under: cased(ring(13.3), MARK.green, 1.3) },
  problem: { name: 'Order has a problem', over: button('M0-2.6V.4M0 2.5v.1', MARK.yellow), tag: '#8a5a00' },
  damage: { name: 'Losses', under: burst(16.5, '#ffd23e', '#fff6cf'), tag: '#b3161c' },
  heal: { name: 'Recovered', over: button('M-2.4 0h4.8M0-2.4v4.8', MARK.green), tag: '#17753f' },
  blast: { name: 'Blast', under: burst(19, '#f0701ad9', '#ffc14d') },
  selected: { under: cased(ring(15.5), MARK.white, 2) },
  target: { name: 'Target', over: cased(`${ring(13)}M0-17v7M0 17v-7M-17 0h7M17 0h-7`, '#ff4a2e', 1.4) },
};

/** Draws one layer of a spot around a token `size` pixels across. Its word is left out where it could not be read. */
export function paintSpot(
  { easel, context }: { easel: Easel; context: Context },
  look: SpotLook,
  layer: 'under' | 'over',
  at: Point,
  size: number,
): void {
  const draw = layer === 'over' && look.tab && size >= 16 ? tab(...look.tab) : look[layer];
  if (draw) placed(context, at, 0, size / TOKEN_UNITS, () => draw(context, easel));
}
