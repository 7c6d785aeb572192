import type { Box } from '../../geometry/index.ts';
import type { Scene } from '../../kernel/index.ts';
import { blank, type Context, type Easel, type Viewport } from '../easel.ts';
import type { MapPainter } from '../painter.ts';
import { block, PAPER, shortened, write } from '../pen.ts';
import { BRASS, SLATE } from './roll.ts';

/** Pixels across a picture in Discord on a phone. A card is laid out at this width, whatever it is drawn at. */
export const CARD_WIDTH = 350;
export const CARD_MARGIN = 7;
export const CARD_HEADER = 40;

/** A crop at a card's full width. */
export function cardViewport([left, top, right, bottom]: Box, ratio: number): Viewport {
  const scale = CARD_WIDTH / (right - left);
  return { scale, origin: [left, top], width: CARD_WIDTH, height: Math.round((bottom - top) * scale), ratio };
}

/** The scene's titles over its map, with `foot` pixels left clear below. The context measures in the card's pixels. */
export function drawCard(easel: Easel, painter: MapPainter, scene: Scene, viewport: Viewport, foot = 0): Context {
  const { ratio, width, height } = viewport;
  const context = blank(easel, width * ratio, (CARD_HEADER + height + foot) * ratio);
  block(context, SLATE, 0, 0, context.canvas.width, context.canvas.height);
  painter.paint(context, scene, viewport, { tileNames: true, inset: [0, Math.round(CARD_HEADER * ratio)] });
  context.scale(ratio, ratio);
  context.lineCap = context.lineJoin = 'round';
  const room = width - 2 * CARD_MARGIN;
  const title = shortened(context, scene.title.toUpperCase(), room, 16, 700);
  write(context, title, [CARD_MARGIN, 13], { size: 16, weight: 700, colour: PAPER, align: 'left' });
  const subtitle = shortened(context, scene.subtitle, room, 12);
  write(context, subtitle, [CARD_MARGIN, 30], { size: 12, colour: BRASS, align: 'left' });
  return context;
}
