import { direction, distance, shift, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import type { Counter } from '../bases.ts';
import { kindOf } from '../classify/key.ts';
import { courseOf, LITTER, type Line } from '../classify/lines.ts';
import type { Shapes } from '../classify/shapes.ts';
import type { Drawing } from '../find/drawing.ts';
import { pixelAt, pixelsNear, shareOf } from '../find/raster.ts';
import type { MarkKind } from '../types.ts';
import { startOf } from './owners.ts';

/** A mark in a drawing's pixels, with the counters that it may be for. */
export interface Sketch {
  kind: MarkKind;
  points: Point[];
  counters: Counter[];
  doubt?: string | undefined;
}

export type Coloured = Shapes['lines'][number];

/**
 * In tiles, the shortest line that is an order: with a head, with teeth or in no colour, with nothing to mark it out, and with
 * dashes or teeth in the wrong colour.
 */
export const SHORTEST = { arrow: 0.4, plain: 0.55, line: 0.8, odd: 1.15 };

export const endsOf = ({ points }: Line) => [must(points[0]), must(points.at(-1))] as const;
export const reversed = <Any extends Line>(line: Any): Any => ({ ...line, points: line.points.toReversed() });

export const hasHead = ({ heads, faint }: Line): boolean => heads === 1 && !faint;

/** With this many times the ink of a straight line between its ends, a short stroke is a word. */
const WORDY = 2.8;

/** Whether a line is told apart from the stray edges and letters that any picture has. */
function isMeant(drawing: Drawing, line: Coloured, kind: MarkKind): boolean {
  const { tile, hidden } = drawing;
  const length = distance(...endsOf(line)) / tile;
  if (length < 2.2 && line.density > WORDY && kind !== 'assault') return false;
  if (kind === 'assault') return length >= SHORTEST.plain;
  if (kind === 'maneuver') return length >= SHORTEST.arrow;
  if (kind !== 'move') return length >= (line.heads === 1 ? SHORTEST.arrow : SHORTEST.line);
  // A short word passes for dashes or teeth, and in a colour that has none in the key there is nothing else to go by.
  if ((line.dashed || line.zigzag) && length < SHORTEST.odd) return false;
  const isClean = hasHead(line) && line.litter <= LITTER;
  if (typeof line.colour === 'number') return isClean ? length >= SHORTEST.arrow : line.zigzag;
  // Black and white are the colours of frames and labels too.
  const isAtEdge = ([x, y]: Point) =>
    [-1, 1].some(
      (way) =>
        hidden[pixelAt(drawing, x + way * 0.3 * tile, y)] !== 0 ||
        hidden[pixelAt(drawing, x, y + way * 0.3 * tile)] !== 0,
    );
  return isClean && length >= SHORTEST.plain && !line.dashed && shareOf(line.points, isAtEdge) < 0.5;
}

/** A line as a move or a bombardment, once for each end that it may start from. */
export function arrowOf(drawing: Drawing, line: Coloured, counters: readonly Counter[]): Sketch[] {
  const { tile, hidden } = drawing;
  const kind = kindOf(line, line.colour);
  if (!isMeant(drawing, line, kind)) return [];
  const possible = (hasHead(line) ? [line] : [line, reversed(line)])
    .map((way) => ({ way, owners: startOf(way, counters, tile) }))
    .filter(({ owners }) => owners.length > 0)
    .slice(0, line.heads === 1 ? 1 : 2);
  // Nobody draws the enemy's shelling or assault in the key, but a red line may show where the enemy will come.
  const ours = possible.filter(({ owners }) => owners.some(({ units }) => units.length > 0));
  const ways = kind === 'bombard' || kind === 'assault' ? ours : possible;
  return ways.map(({ way, owners }) => {
    const [, tip] = endsOf(way);
    const rim = [tip[0], tip[1], drawing.width - tip[0], drawing.height - tip[1]];
    const isCut = Math.min(...rim) < 5 || pixelsNear(drawing, tip, 4).some((pixel) => hidden[pixel]);
    const doubts = [
      (ways.length > 1 || (line.heads === 2 && !line.faint && !line.zigzag)) &&
        'It is not clear which way the line goes.',
      line.litter > LITTER && 'The line runs into other marks.',
      isCut && 'The line runs off the picture.',
      !hasHead(way) && goesOn(drawing, way) && 'The line has no clear head, and may go further.',
    ];
    return { kind, points: courseOf(way, tile), counters: owners, doubt: doubts.find((doubt) => doubt !== false) };
  });
}

/** Whether there is more ink of a line's pen just beyond its end, as if it had only been broken. */
function goesOn(drawing: Drawing, { points, width, pen }: Coloured): boolean {
  const tip = must(points.at(-1));
  const behind = points.findLast((point) => distance(point, tip) >= 0.5 * drawing.tile) ?? must(points[0]);
  const ahead = shift(tip, direction(behind, tip) ?? [0, 0], 0.45 * drawing.tile);
  return (
    pixelsNear(drawing, ahead, 0.35 * drawing.tile).filter((pixel) => pen.has(pixel)).length > Math.max(8, width ** 2)
  );
}
