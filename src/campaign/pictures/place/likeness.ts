import type { Box } from '../../../geometry/index.ts';
import { mean } from '../../../kernel/lists.ts';
import type { Counter } from '../bases.ts';
import { sampled } from '../find/ink.ts';
import { pixelsNear, type Raster } from '../find/raster.ts';

/** How far the mean colour of a token may be from ours, in any channel. */
const SLACK = 24;

/** Whether most of a base's counters in a box look in a picture as they do in it. The GM's own tokens do not. */
export function sharesTokens(
  picture: Raster,
  base: Raster,
  counters: readonly Counter[],
  [left, top, right, bottom]: Box,
): boolean {
  const inSight = counters.filter(({ at: [x, y] }) => x >= left && x <= right && y >= top && y <= bottom);
  const alike = inSight.filter(({ at, size }) => {
    const pixels = pixelsNear(picture, at, Math.max(2, 0.3 * size));
    const gapIn = (channel: number) =>
      mean(pixels.map((pixel) => (picture.data[4 * pixel + channel] ?? 0) - (base.data[4 * pixel + channel] ?? 0)));
    return [0, 1, 2].every((channel) => Math.abs(gapIn(channel)) <= SLACK);
  });
  return alike.length >= 0.4 * inSight.length;
}

/** How unlike a base a picture is in a box. What was drawn on it counts the same against every base. */
export function unlikeness(picture: Raster, base: Raster, box: Box): number {
  const pixels = sampled(picture, box, 60_000);
  let total = 0;
  for (const pixel of pixels) {
    let gap = 0;
    for (let at = 4 * pixel; at < 4 * pixel + 3; at++) gap += Math.abs((picture.data[at] ?? 0) - (base.data[at] ?? 0));
    total += Math.min(gap, 200);
  }
  return total / (pixels.length || 1);
}
