import { distance, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import type { Counter } from '../bases.ts';
import type { Drawing } from '../find/drawing.ts';
import { INK } from '../find/ink.ts';
import { colourAt, type Pen } from '../find/pens.ts';
import { boxOf, connected, lightnessAt } from '../find/raster.ts';
import { spanOf, strokesOf } from '../find/strokes.ts';
import { withoutWriting } from '../find/writing.ts';
import { crossesIn, type Cross } from './crosses.ts';
import { lineOf, LITTER, type Line } from './lines.ts';
import { ringAround, type Ring } from './rings.ts';
import { signBeside } from './signs.ts';
import { untangled } from './tangles.ts';

/** All that was drawn with one pen. */
export interface Shapes {
  rings: Ring[];
  crosses: Cross[];
  lines: (Line & { colour: Pen['colour']; pen: ReadonlySet<number> })[];
}

/** Takes the rings out of a pen's ink, then its writing, then its Xs. What is left may be lines. */
export function shapesOf(drawing: Drawing, pen: Pen, counters: readonly Counter[]): Shapes {
  const { tile, ink } = drawing;
  const isStroke = (piece: readonly number[]) =>
    piece.length >= Math.max(5, 0.0015 * tile ** 2) &&
    piece.filter((pixel) => (ink[pixel] ?? 0) >= INK.strong).length >= 0.2 * piece.length;
  const piecesOf = (pixels: Iterable<number>) => connected(drawing, pixels).filter(isStroke);
  const left = new Set(piecesOf(pen.pixels).flat());
  if (left.size === 0) return { rings: [], crosses: [], lines: [] };

  const rings: Ring[] = [];
  for (const { at, size } of counters) {
    const ring = ringAround(drawing, left, at, 0.68 * size, (pixel) => isBlind(drawing, pen, pixel));
    if (!ring) continue;
    rings.push(ring);
    for (const pixel of ring.pixels) left.delete(pixel);
  }
  const unwritten = new Set(withoutWriting(drawing, piecesOf(left)).flat());
  const drawn = new Set(unwritten);
  const crosses = crossesIn(drawing, drawn);
  for (const pixel of crosses.flatMap(({ pixels }) => pixels)) drawn.delete(pixel);
  for (const cross of crosses) cross.sign = signBeside(drawing, drawn, cross);

  const anchors = [...counters.map(({ at }) => at), ...crosses.map(({ middle }) => middle)];
  const isNear = ([left, top, right, bottom]: readonly number[], [x, y]: Point) =>
    distance(
      [x, y],
      [Math.min(Math.max(x, must(left)), must(right)), Math.min(Math.max(y, must(top)), must(bottom))],
    ) <=
    1.2 * tile;
  const lines = strokesOf(drawing, piecesOf(drawn), (pixel) => isBlind(drawing, pen, pixel))
    .filter(({ pixels }) => {
      const box = boxOf(drawing, pixels);
      return spanOf(box) >= 0.25 * tile && anchors.some((anchor) => isNear(box, anchor));
    })
    .flatMap((stroke) => {
      const line = lineOf(drawing, stroke);
      // Labels have white in them, so two specks with no head are not yet dashes. With a head, gaps need not be seen.
      if (pen.colour === 'white')
        line.dashed =
          line.heads === 1 && !line.faint
            ? line.dashed || stroke.bitty === true
            : stroke.gaps >= 2 || (line.dashed && line.heads === 1);
      const isTangle =
        line.litter > LITTER && stroke.gaps === 0 && line.width < 0.2 * tile && typeof pen.colour === 'number';
      const colour = colourOf(drawing, pen, stroke.pixels);
      return ((isTangle ? untangled(drawing, stroke, line.width) : undefined) ?? [line]).map((each) => ({
        ...each,
        colour,
        pen: unwritten,
      }));
    });
  return { rings, crosses, lines };
}

/** Whether a pen's ink would not be told from what is there: the map is of its colour, or other ink lies over it. */
function isBlind({ picture, ink }: Drawing, { colour }: Pen, pixel: number): boolean {
  if (colour === 'white') return ink[pixel] !== 0 || lightnessAt(picture, pixel) > 215;
  if (colour === 'black') return ink[pixel] !== 0 || lightnessAt(picture, pixel) < 70;
  const own = colourAt(picture, picture, pixel);
  return ink[pixel] !== 0 || (typeof own === 'number' && Math.abs(((own - colour + 540) % 360) - 180) < 20);
}

/** A stroke's own hue, which may differ a little from that of others in its pen. */
function colourOf({ picture, base, ink }: Drawing, { colour }: Pen, pixels: readonly number[]): Pen['colour'] {
  if (typeof colour === 'string') return colour;
  const boldest = pixels.toSorted((a, b) => (ink[b] ?? 0) - (ink[a] ?? 0)).slice(0, Math.ceil(pixels.length / 2));
  const offsets = boldest.map((pixel) => ((Number(colourAt(picture, base, pixel)) - colour + 540) % 360) - 180);
  return (colour + must(offsets.sort((a, b) => a - b)[offsets.length >> 1]) + 360) % 360;
}
