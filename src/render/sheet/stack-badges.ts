import { clamp } from '../../geometry/clamp.ts';
import { boxAround, type Box, type Point } from '../../geometry/index.ts';
import type { Context } from '../easel.ts';
import { circle, fill, INK, PAPER, stroke, textWidth, write } from '../pen.ts';
import type { ShownToken } from '../tokens/tokens.ts';
import { isStack, standing } from './stacks.ts';

export const NUMBER_RADIUS = 8;
/** Pixels across a stack, below which its count would hide it. */
const COUNTED_FROM = 11;

/** A stack's number, the same on the map and in the roll. */
export function paintNumber(context: Context, number: number, at: Point): void {
  circle(context, at, NUMBER_RADIUS);
  stroke(context, INK, 2.4);
  fill(context, '#ffffff');
  write(context, String(number), at, { size: number > 9 ? 11.5 : 13.5, weight: 700, colour: INK });
}

/** Writes each stack's count and number on it, and gives the room that they take. */
export function paintStackBadges(context: Context, shown: readonly ShownToken[]): Box[] {
  const stacks = shown.flatMap(({ token, ...place }) => (isStack(token) ? { ...token, ...place } : []));
  const counts = stacks.flatMap(({ members, at, size, above }): Box[] => {
    const count = standing(members).length;
    if (size < COUNTED_FROM) return [boxAround([at], size / 2)];
    if (count < 2) return [];
    const [text, height] = [`×${count}`, clamp(size * 0.42, 10, 17)];
    const width = textWidth(context, text, height, 700) + 4;
    const [x, y] = [at[0], at[1] + Math.min(above, size * 0.42) + height * 0.3];
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, 3);
    fill(context, INK);
    write(context, text, [x, y], { size: height, weight: 700, colour: PAPER });
    return [[x - width / 2, y - height / 2, x + width / 2, y + height / 2]];
  });
  const numbers = stacks.flatMap(({ number, at: [x, y], size }) => {
    if (number === undefined) return [];
    const shoulder: Point = [x - size * 0.5 - 1, y - size * 0.1];
    paintNumber(context, number, shoulder);
    return [boxAround([shoulder], NUMBER_RADIUS)];
  });
  return [...counts, ...numbers];
}
