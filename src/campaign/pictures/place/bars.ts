import type { Point } from '../../../geometry/index.ts';
import { lightnessAt, shareOf, type Raster } from '../find/raster.ts';

/** How many pixels of a row are looked at, and the share of them that are of one shade in a bar. */
const SAMPLES = 100;
const PLAIN = 0.97;

/** The part of a screenshot between its plain bars, and where that begins. None if it is most of the picture, or too little. */
export function betweenBars(picture: Raster): (Raster & { corner: Point }) | undefined {
  const isPlain = (first: number, step: number, count: number) => {
    const shades = Array.from({ length: SAMPLES }, (_, index) =>
      lightnessAt(picture, first + step * Math.floor((index * count) / SAMPLES)),
    );
    return shareOf(shades, (shade) => Math.abs(shade - (shades[0] ?? 0)) < 3) >= PLAIN;
  };
  const [top, height] = longestRun(picture.height, (y) => !isPlain(y * picture.width, 1, picture.width));
  const [left, width] = longestRun(picture.width, (x) => !isPlain(top * picture.width + x, picture.width, height));
  if (Math.min(width, height) < 100 || width * height > 0.8 * picture.width * picture.height) return undefined;
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    const start = 4 * ((top + y) * picture.width + left);
    data.set(picture.data.subarray(start, start + 4 * width), 4 * y * width);
  }
  return { width, height, data, corner: [left, top] };
}

function longestRun(count: number, holds: (index: number) => boolean): [start: number, length: number] {
  let best: [number, number] = [0, 0];
  for (let index = 0, length = 0; index < count; index++) {
    length = holds(index) ? length + 1 : 0;
    if (length > best[1]) best = [index + 1 - length, length];
  }
  return best;
}
