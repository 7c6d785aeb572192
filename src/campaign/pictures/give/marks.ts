import { distance, type Point } from '../../../geometry/index.ts';
import type { Counter } from '../bases.ts';
import type { Line } from '../classify/lines.ts';
import type { Shapes } from '../classify/shapes.ts';
import type { Drawing } from '../find/drawing.ts';
import { arrowOf, endsOf, SHORTEST, type Sketch } from './arrows.ts';
import { crossed } from './landings.ts';
import { insideOf } from './owners.ts';

/** With this much litter, a stroke is no line at all. */
const SCRIBBLE = 3;

/** Gives each shape to the counters that it starts on or is drawn around. One that has none is no order. */
export function sketchesOf(
  drawing: Drawing,
  shapes: Shapes,
  counters: readonly Counter[],
  flies: (counter: Counter) => boolean,
): Sketch[] {
  const lines = new Set(shapes.lines.filter(({ litter }) => litter < SCRIBBLE));
  const landings = shapes.crosses.flatMap((cross) => crossed(drawing, cross, lines, counters, flies));
  // A short arrow at another's tip is its final facing.
  const isFacing = (line: Line) =>
    distance(...endsOf(line)) < SHORTEST.line * drawing.tile &&
    [...lines].some(
      (other) =>
        other.heads === 1 &&
        distance(...endsOf(other)) > distance(...endsOf(line)) &&
        distance(endsOf(other)[1], endsOf(line)[0]) < 0.45 * drawing.tile,
    );
  const arrows = [...lines].flatMap((line) => (isFacing(line) ? [] : arrowOf(drawing, line, counters)));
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
