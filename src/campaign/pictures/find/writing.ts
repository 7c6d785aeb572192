import type { Box } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { boxOf, shareOf, type MapPatch } from './raster.ts';

/** Some pieces of ink without those that are writing: three or more of a height side by side, or letters that touch. */
export function withoutWriting(sheet: MapPatch, pieces: readonly number[][]): number[][] {
  const letters = pieces
    .map((pixels) => ({ pixels, box: boxOf(sheet, pixels) }))
    .filter(({ box }) => heightOf(box) >= 0.07 * sheet.tile && heightOf(box) <= sheet.tile)
    .map((piece) => ({ ...piece, joined: areJoinedLetters(sheet, piece.pixels, piece.box) }))
    .filter(({ box, joined }) => joined || box[2] - box[0] <= 2.6 * heightOf(box))
    .sort((a, b) => a.box[0] - b.box[0]);
  const words: (typeof letters)[] = [];
  for (const letter of letters) {
    const word = words.find((each) => follows(must(each.at(-1)).box, letter.box));
    if (word) word.push(letter);
    else words.push([letter]);
  }
  const isWord = (word: typeof letters) =>
    word.some(({ joined }) => joined) ||
    (word.length >= 3 && shareOf(word, ({ box }) => box[2] - box[0] <= 1.3 * heightOf(box)) >= 0.5);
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

/** Letters that touch are crossed many times both ways. A zig-zag is so only along its length, and an arrow hardly at all. */
function areJoinedLetters(sheet: MapPatch, pixels: readonly number[], box: Box): boolean {
  const [width, height] = [box[2] - box[0] + 1, heightOf(box)];
  if (width < 1.3 * height || height > 0.7 * sheet.tile || pixels.length < 0.35 * width * height) return false;
  const own = new Set(pixels);
  const entries = (step: number) => pixels.filter((pixel) => !own.has(pixel - step)).length;
  return entries(1) >= 2.6 * height && entries(sheet.width) >= 1.45 * width;
}
