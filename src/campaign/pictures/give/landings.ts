import { distance } from '../../../geometry/index.ts';
import type { Counter } from '../bases.ts';
import type { Cross } from '../classify/crosses.ts';
import { kindOf } from '../classify/key.ts';
import { courseOf, type Line } from '../classify/lines.ts';
import type { Drawing } from '../find/drawing.ts';
import { arrowOf, endsOf, reversed, SHORTEST, type Coloured, type Sketch } from './arrows.ts';
import { countersAt, startOf } from './owners.ts';

/** An X with a short upright arrow beside it lands or takes off. It takes the lines that belong to it out of `lines`. */
export function crossed(
  drawing: Drawing,
  { middle, radius, sign: crossedSign }: Cross,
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
  const pointing = sign ? (endsOf(sign)[1][1] > endsOf(sign)[0][1] ? 'down' : 'up') : crossedSign;
  if (!pointing) {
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
  if (pointing === 'down') return [{ kind: 'land', points: course, counters: from }];
  return [{ kind: 'take-off', points: course.toReversed(), counters: under }];
}
