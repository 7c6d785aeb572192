import { distance } from '../../../geometry/index.ts';
import type { Counter } from '../bases.ts';
import type { Cross } from '../classify/crosses.ts';
import { courseOf, type Line } from '../classify/lines.ts';
import type { Drawing } from '../find/drawing.ts';
import { endsOf, hasHead, reversed, SHORTEST, type Coloured, type Sketch } from './arrows.ts';
import { countersAt, startOf } from './owners.ts';

/**
 * An X with a short upright arrow beside it lands an aircraft, or takes it off. It takes the lines that belong to it out of
 * `lines`. Writing has crossings too, so an X that concerns no aircraft takes none.
 */
export function crossed(
  { tile }: Drawing,
  { middle, radius, sign: runThrough }: Cross,
  lines: Set<Coloured>,
  counters: readonly Counter[],
  flies: (counter: Counter) => boolean,
): Sketch[] {
  const lengthOf = (line: Line) => distance(...endsOf(line));
  const isSign = (line: Line) => {
    const [[x, y], [u, v]] = endsOf(line);
    const gap = Math.min(...line.points.map((point) => distance(point, middle))) - radius;
    return (
      line.heads === 1 && Math.abs(u - x) < 0.45 * Math.abs(v - y) && Math.abs(v - y) < 1.2 * tile && gap < 0.6 * tile
    );
  };
  const [sign] = [...lines].filter(isSign).sort((a, b) => lengthOf(a) - lengthOf(b));
  const pointing = sign ? (endsOf(sign)[1][1] > endsOf(sign)[0][1] ? 'down' : 'up') : runThrough;
  const [flight] = [...lines]
    .filter((line) => line !== sign && lengthOf(line) >= SHORTEST.arrow * tile)
    .flatMap((line) => [line, reversed(line)].map((way) => ({ line, way, gap: distance(endsOf(way)[1], middle) })))
    .filter(({ gap }) => gap <= radius + 0.4 * tile)
    .sort((a, b) => lengthOf(b.line) - lengthOf(a.line));
  const course = flight ? [...courseOf(flight.way, tile).slice(0, -1), middle] : [middle];
  const under = countersAt(middle, counters, 0.35 * tile);
  const aircraft = (flight && pointing !== 'up' ? startOf(flight.way, counters, tile) : under).filter(flies);

  if (aircraft.length === 0) {
    // A line with no head may end in an X instead.
    if (flight && !hasHead(flight.line) && flight.gap <= radius + 0.1 * tile) {
      lines.delete(flight.line);
      lines.add({ ...flight.way, heads: 1, faint: false, points: [...flight.way.points, middle] });
    }
    return !flight && pointing === 'down' ? [{ kind: 'land', points: course, counters: [] }] : [];
  }
  if (!flight && !pointing) return [];
  for (const line of [sign, flight?.line]) if (line) lines.delete(line);
  if (pointing === 'down') return [{ kind: 'land', points: course, counters: aircraft }];
  if (pointing === 'up') return [{ kind: 'take-off', points: course.toReversed(), counters: aircraft }];
  const doubt = 'The line ends in an X, with no arrow to say whether it is a landing.';
  return (['advance', 'land'] as const).map((kind) => ({ kind, points: course, counters: aircraft, doubt }));
}
