import { clamp } from '../../../geometry/clamp.ts';
import type { Box } from '../../../geometry/index.ts';
import { mean } from '../../../kernel/lists.ts';
import { lightnessAt, type Raster } from './raster.ts';

/** How far from the map's own colours a pixel must be to belong to a stroke, and to begin one. */
export const INK = { faint: 26, strong: 48 };
/** Pixels by which the map in a picture may have been blurred or shifted. */
const REACH = 2;

/** About `count` of a picture's pixels in a box, evenly spread. */
export function sampled({ width, height, data }: Raster, [left, top, right, bottom]: Box, count: number): number[] {
  const step = Math.max(1, Math.round(Math.sqrt(((right - left) * (bottom - top)) / count)));
  const pixels = [];
  for (let y = Math.max(REACH, Math.round(top)); y < Math.min(height - REACH, bottom); y += step) {
    for (let x = Math.max(REACH, Math.round(left)); x < Math.min(width - REACH, right); x += step)
      if (data[4 * (y * width + x) + 3] === 255) pixels.push(y * width + x);
  }
  return pixels;
}

/** A picture with the map's own brightness and tint again, as judged by the flat ground in a box. */
export function toned(picture: Raster, base: Raster, box: Box): Raster {
  const step = (pixel: number, by: number) => Math.abs(lightnessAt(base, pixel - by) - lightnessAt(base, pixel + by));
  const flat = sampled(picture, box, 3000).filter((pixel) => step(pixel, REACH) + step(pixel, REACH * base.width) < 14);
  if (flat.length < 100) return picture;
  const data = picture.data.slice();
  for (const channel of [0, 1, 2]) {
    const pairs = flat.map((pixel) => [data[4 * pixel + channel] ?? 0, base.data[4 * pixel + channel] ?? 0] as const);
    let [gain, offset] = [1, pairs.map(([seen, own]) => own - seen).sort((a, b) => a - b)[pairs.length >> 1] ?? 0];
    for (const miss of [30, 14]) {
      const close = pairs.filter(([seen, own]) => Math.abs(gain * seen + offset - own) <= miss);
      if (close.length === 0) break;
      const [x, y] = [mean(close.map(([seen]) => seen)), mean(close.map(([, own]) => own))];
      // Ground of one colour says nothing about contrast, so the gain leans towards 1.
      const covariance = mean(close.map(([seen, own]) => (seen - x) * (own - y))) + 100;
      gain = clamp(covariance / (mean(close.map(([seen]) => (seen - x) ** 2)) + 100), 0.7, 1.5);
      offset = y - gain * x;
    }
    const table = Uint8ClampedArray.from({ length: 256 }, (_, value) => gain * value + offset);
    for (let at = channel; at < data.length; at += 4) data[at] = table[data[at] ?? 0] ?? 0;
  }
  return { ...picture, data };
}

/**
 * How far a pixel is outside all that the base has near it, in lightness, redness and yellowness. Blurring and compression
 * only mix neighbours, so they stay inside.
 */
function strangeness({ data }: Raster, { data: own, width }: Raster, pixel: number): number {
  const red = data[4 * pixel] ?? 0;
  const green = data[4 * pixel + 1] ?? 0;
  const blue = data[4 * pixel + 2] ?? 0;
  let lighter = 999,
    darker = 999,
    redder = 999,
    greener = 999,
    yellower = 999,
    bluer = 999;
  for (let ring = 0; ring <= REACH; ring += REACH) {
    for (let row = -ring; row <= ring; row++) {
      for (let at = 4 * (pixel + row * width - ring), end = at + 8 * ring; at <= end; at += 4) {
        if (own[at + 3] !== 255) return 0;
        const r = red - (own[at] ?? 0);
        const g = green - (own[at + 1] ?? 0);
        const b = blue - (own[at + 2] ?? 0);
        const light = (77 * r + 151 * g + 28 * b) >> 8;
        const yellow = ((r + g) >> 1) - b;
        if (light < lighter) lighter = light;
        if (-light < darker) darker = -light;
        if (r - g < redder) redder = r - g;
        if (g - r < greener) greener = g - r;
        if (yellow < yellower) yellower = yellow;
        if (-yellow < bluer) bluer = -yellow;
      }
    }
    const squared =
      Math.max(0, lighter, darker) ** 2 + Math.max(0, redder, greener) ** 2 + Math.max(0, yellower, bluer) ** 2;
    if (squared < INK.faint ** 2) return 0;
    if (ring === REACH) return Math.min(255, Math.sqrt(squared));
  }
  return 0;
}

/** Whether a picture has at a pixel what a base has nowhere near it. */
export const isStrange = (picture: Raster, base: Raster, pixel: number): boolean =>
  strangeness(picture, base, pixel) > 0;

/** How strange each pixel is to the likest of some bases. */
export function inkOf(picture: Raster, bases: readonly Raster[]): Uint8Array {
  const { width, height, data } = picture;
  const ink = new Uint8Array(width * height);
  for (let y = REACH; y < height - REACH; y++) {
    for (let pixel = y * width + REACH; pixel < (y + 1) * width - REACH; pixel++) {
      let strength = data[4 * pixel + 3] === 255 ? 255 : 0;
      for (const base of bases) if (strength > 0) strength = Math.min(strength, strangeness(picture, base, pixel));
      ink[pixel] = strength;
    }
  }
  return ink;
}

/** The share of a box in which a picture and a base differ, whichever has what the other lacks. */
export function misfit(picture: Raster, base: Raster, box: Box): number {
  const pixels = sampled(picture, box, 4000).filter((pixel) => base.data[4 * pixel + 3] === 255);
  const differs = (pixel: number) => isStrange(picture, base, pixel) || isStrange(base, picture, pixel);
  return pixels.length === 0 ? 1 : pixels.filter(differs).length / pixels.length;
}
