import { direction, distance, shift, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import type { Counter } from '../bases.ts';
import type { Cross } from '../classify/crosses.ts';
import { kindOf } from '../classify/key.ts';
import { courseOf, LITTER, type Line } from '../classify/lines.ts';
import type { Shapes } from '../classify/shapes.ts';
import type { Drawing } from '../find/drawing.ts';
import { pixelsNear } from '../find/raster.ts';
import type { MarkKind } from '../types.ts';
import { countersAt, insideOf, startOf } from './owners.ts';

/** A mark in a drawing's pixels, with the counters that it may be for. */
export interface Sketch {
  kind: MarkKind;
  points: Point[];
  counters: Counter[];
  doubt?: string | undefined;
}

type Coloured = Shapes['lines'][number];

/** In tiles, the shortest line that is an order: with a head, and without. */
const SHORTEST = { arrow: 0.4, line: 0.8 };
/** With this much litter, a stroke is no line at all. */
const SCRIBBLE = 3;

const endsOf = ({ points }: Line) => [must(points[0]), must(points.at(-1))] as const;
const reversed = <Any extends Line>(line: Any): Any => ({ ...line, points: line.points.toReversed() });

/** Gives each shape to the counters that it starts on or is drawn around. One that has none is no order. */
export function sketchesOf(
  drawing: Drawing,
  shapes: Shapes,
  counters: readonly Counter[],
  flies: (counter: Counter) => boolean,
): Sketch[] {
  const lines = new Set(shapes.lines.filter(({ litter }) => litter < SCRIBBLE));
  const landings = shapes.crosses.flatMap((cross) => crossed(drawing, cross, lines, counters, flies));
  const arrows = [...lines].flatMap((line) => arrowOf(drawing, line, counters));
  const holds = shapes.rings.map((ring): Sketch => {
    const touches = (point: Point) => distance(point, ring.middle) <= ring.radius + 0.25 * drawing.tile;
    const met = [...lines].some(
      (line) =>
        distance(...endsOf(line)) >= SHORTEST.line * drawing.tile && line.heads === 1 && endsOf(line).some(touches),
    );
    const doubt = met
      ? 'The circle has an arrow to it or from it, so it may only be pointing something out.'
      : undefined;
    return { kind: 'hold', points: [ring.middle], counters: insideOf(ring, counters), doubt };
  });
  return [...landings, ...arrows, ...holds];
}

function arrowOf(drawing: Drawing, line: Coloured, counters: readonly Counter[]): Sketch[] {
  const { tile, hidden } = drawing;
  const kind = kindOf(line, line.colour);
  const isSlight = line.heads !== 1 || typeof line.colour === 'string';
  if (distance(...endsOf(line)) < (isSlight && kind !== 'maneuver' ? SHORTEST.line : SHORTEST.arrow) * tile) return [];
  // Outside the key, only a clean arrow is told from the stray edges and letters that any picture has.
  if (kind === 'move' && !line.zigzag && (line.heads !== 1 || line.litter > LITTER)) return [];
  const ways = (line.heads === 1 && !line.faint ? [line] : [line, reversed(line)])
    .map((way) => ({ way, owners: startOf(way, counters, tile) }))
    .filter(({ owners }) => owners.length > 0)
    .slice(0, line.heads === 1 ? 1 : 2);
  return ways.map(({ way, owners }) => {
    const [, tip] = endsOf(way);
    const rim = [tip[0], tip[1], drawing.width - tip[0], drawing.height - tip[1]];
    const isCut = Math.min(...rim) < 5 || pixelsNear(drawing, tip, 4).some((pixel) => hidden[pixel]);
    const doubts = [
      (ways.length > 1 || (line.heads === 2 && !line.faint)) && 'It is not clear which way the line goes.',
      line.litter > LITTER && 'The line runs into other marks.',
      isCut && 'The line runs off the picture.',
      (way.heads === 0 || way.faint) && goesOn(drawing, way) && 'The line has no clear head, and may go further.',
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

/** An X with a short upright arrow beside it lands or takes off. It takes the lines that belong to it out of `lines`. */
function crossed(
  drawing: Drawing,
  { middle, radius }: Cross,
  lines: Set<Coloured>,
  counters: readonly Counter[],
  flies: (counter: Counter) => boolean,
): Sketch[] {
  const { tile } = drawing;
  const gapTo = (line: Line) => Math.min(...line.points.map((point) => distance(point, middle))) - radius;
  const sign = [...lines]
    .filter((line) => {
      const [[x, y], [u, v]] = endsOf(line);
      return (
        line.heads === 1 &&
        Math.abs(u - x) < 0.45 * Math.abs(v - y) &&
        Math.abs(v - y) < 1.2 * tile &&
        gapTo(line) < 0.6 * tile
      );
    })
    .sort((a, b) => distance(...endsOf(a)) - distance(...endsOf(b)))[0];
  if (sign) lines.delete(sign);
  const [flight] = [...lines]
    .flatMap((line) => [line, reversed(line)].map((way) => ({ line, way, gap: distance(endsOf(way)[1], middle) })))
    .filter(({ line, gap }) => gap <= radius + 0.4 * tile && distance(...endsOf(line)) >= SHORTEST.arrow * tile)
    .sort((a, b) => distance(...endsOf(b.line)) - distance(...endsOf(a.line)));
  if (flight) lines.delete(flight.line);
  const course = flight ? [...courseOf(flight.way, tile).slice(0, -1), middle] : [middle];
  const under = countersAt(middle, counters, 0.35 * tile);
  const from = flight ? startOf(flight.way, counters, tile) : under;
  if (!sign) {
    if (!flight) return [];
    if (!from.some(flies))
      return arrowOf(drawing, { ...flight.way, heads: 1, points: [...flight.way.points, middle] }, counters);
    const doubt = 'The line ends in an X, with no arrow to say whether it is a landing.';
    return [kindOf(flight.line, flight.line.colour), 'land' as const].map((kind) => ({
      kind,
      points: course,
      counters: from,
      doubt,
    }));
  }
  const [[, tail], [, tip]] = endsOf(sign);
  if (tip > tail) return [{ kind: 'land', points: course, counters: from }];
  return [{ kind: 'take-off', points: course.toReversed(), counters: under }];
}
