import { distance, type Box, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import type { Counter } from '../bases.ts';
import type { Pen } from './pens.ts';
import { boxOf, connected, pixelsNear, pointOf, shareOf, type Sheet } from './raster.ts';

/** Rubs out the GM's own tokens, which stand where the units do. A stroke of another colour across one is kept. */
export function rubOutTokens(sheet: Sheet, ink: Uint8Array, pens: readonly Pen[], counters: readonly Counter[]): void {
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

/** Rubs out labels, which are white on black or black on white. A white dash has only the ground around it. */
export function rubOutLabels(sheet: Sheet, pens: readonly Pen[]): void {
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

/** Some pieces of ink without those that are writing: three or more of a height, side by side. */
export function withoutWriting(sheet: Sheet, pieces: readonly number[][]): number[][] {
  const letters = pieces
    .map((pixels) => ({ pixels, box: boxOf(sheet, pixels) }))
    .filter(({ box }) => heightOf(box) >= 0.07 * sheet.tile && heightOf(box) <= sheet.tile)
    .filter(({ box }) => box[2] - box[0] <= 2.6 * heightOf(box))
    .sort((a, b) => a.box[0] - b.box[0]);
  const words: (typeof letters)[] = [];
  for (const letter of letters) {
    const word = words.find((each) => follows(must(each.at(-1)).box, letter.box));
    if (word) word.push(letter);
    else words.push([letter]);
  }
  const isWord = (word: typeof letters) =>
    word.length >= 3 && shareOf(word, ({ box }) => box[2] - box[0] <= 1.3 * heightOf(box)) >= 0.5;
  const written = new Set(words.filter(isWord).flatMap((word) => word.map(({ pixels }) => pixels)));
  return pieces.filter((pixels) => !written.has(pixels));
}

const heightOf = ([, top, , bottom]: Box) => bottom - top + 1;

function follows(last: Box, next: Box): boolean {
  const [short, tall] = [Math.min(heightOf(last), heightOf(next)), Math.max(heightOf(last), heightOf(next))];
  const shared = Math.min(last[3], next[3]) - Math.max(last[1], next[1]) + 1;
  const gap = next[0] - last[2];
  return tall <= 1.7 * short && shared >= 0.7 * short && gap <= 0.7 * tall && gap >= -0.3 * tall;
}
