import { distance, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import type { Counter } from '../bases.ts';
import type { Pen } from './pens.ts';
import { connected, lightnessAt, pixelsNear, pointOf, shareOf, type Raster, type MapPatch } from './raster.ts';

/** Rubs out the GM's own tokens, which stand where the units do. A stroke of another colour across one is kept. */
export function rubOutTokens(
  sheet: MapPatch,
  ink: Uint8Array,
  pens: readonly Pen[],
  counters: readonly Counter[],
): void {
  const step = Math.max(1, 0.025 * sheet.tile);
  const band = (at: Point, from: number, to: number) =>
    pixelsNear(sheet, at, to).filter((pixel) => distance(pointOf(sheet, pixel), at) >= from);
  const tokens = counters.flatMap(({ at }) => {
    const isInked = (from: number, to: number) => shareOf(band(at, from, to), (pixel) => ink[pixel] !== 0) > 0.5;
    let radius = 0.1 * sheet.tile;
    if (!isInked(0, radius)) return [];
    while (radius < 0.45 * sheet.tile && isInked(radius, radius + step)) radius += step;
    return { at, radius };
  });
  // One with a mark or a label against it seems larger than it is.
  const usual = tokens.map(({ radius }) => radius).sort((a, b) => a - b)[(tokens.length - 1) >> 1] ?? 0;
  for (const { at } of usual < 0.13 * sheet.tile ? [] : tokens) {
    const [face, around] = [band(at, 0.45 * usual, 0.85 * usual), band(at, 1.25 * usual, 1.6 * usual)];
    for (const { colour, pixels } of pens) {
      const [inside = 0, outside = 0] = [face, around].map((part) => shareOf(part, (pixel) => pixels.has(pixel)));
      if (typeof colour === 'number' && inside < 0.7 && inside < 5 * outside) continue;
      for (const pixel of pixelsNear(sheet, at, usual + step)) pixels.delete(pixel);
    }
  }
}

/** How much of the way from the ground to pure white the middle of a white stroke goes. */
const OPAQUE = 0.62;

/** Rubs out a grid and its tiles' names where the base lacks them. They are printed faintly, and a pen is not see-through. */
export function rubOutGrid(picture: Raster, base: Raster, pens: readonly Pen[]): void {
  const white = must(pens.find(({ colour }) => colour === 'white')).pixels;
  const isOpaque = (pixel: number) =>
    lightnessAt(picture, pixel) - lightnessAt(base, pixel) >= OPAQUE * (255 - lightnessAt(base, pixel));
  const kept = new Set([...white].filter(isOpaque).flatMap((pixel) => pixelsNear(picture, pointOf(picture, pixel), 2)));
  for (const pixel of white) if (!kept.has(pixel)) white.delete(pixel);
}

/** Rubs out labels, which are white on black or black on white. A white dash has only the ground around it. */
export function rubOutLabels(sheet: MapPatch, pens: readonly Pen[]): void {
  const [white, black] = ['white', 'black'].map((name) => must(pens.find(({ colour }) => colour === name)).pixels) as [
    Set<number>,
    Set<number>,
  ];
  const reach = Math.max(2, Math.round(0.03 * sheet.tile));
  const steps = [-reach, reach, -reach * sheet.width, reach * sheet.width];
  const labels = connected(sheet, white).filter((part) => {
    const around = part.flatMap((pixel) => steps.map((step) => pixel + step)).filter((pixel) => !white.has(pixel));
    return shareOf(around, (pixel) => black.has(pixel)) > 0.25;
  });
  for (const pixel of labels.flat()) {
    white.delete(pixel);
    for (const near of pixelsNear(sheet, pointOf(sheet, pixel), reach + 1.5)) black.delete(near);
  }
}
