import { clamp } from '../../geometry/clamp.ts';
import type { Point } from '../../geometry/index.ts';
import type { Samples } from './noise.ts';

const [OUTSIDE, INSIDE, TRACED] = [0, 1, 2];

/**
 * The rings round the samples that reach a level, in columns and rows. A hole's runs the other way, so that filling leaves
 * it empty. The outermost samples count as outside, which closes every ring.
 */
export function contoursOf(values: Samples, columns: number, level: number): Point[][] {
  const marks = new Uint8Array(values.length);
  const rings: Point[][] = [];
  for (const start of markInside(values, marks, columns, level))
    if (marks[start] !== TRACED) rings.push(ringFrom(start, values, marks, columns, level));
  return rings;
}

/** Gives the samples that are inside and have the outside to their west. Every ring passes one. */
function markInside(values: Samples, marks: Uint8Array, columns: number, level: number): number[] {
  const starts: number[] = [];
  for (let row = columns; row < values.length - columns; row += columns) {
    for (let index = row + 1; index < row + columns - 1; index++) {
      if ((values[index] ?? 0) < level) continue;
      marks[index] = INSIDE;
      if (marks[index - 1] === OUTSIDE) starts.push(index);
    }
  }
  return starts;
}

/** Walks round a region from a sample on its west side, with one foot inside and the other `east` and `south` of it. */
function ringFrom(start: number, values: Samples, marks: Uint8Array, columns: number, level: number): Point[] {
  const ring: Point[] = [];
  let inside = start;
  let east = -1;
  let south = 0;
  do {
    const outside = inside + east + south * columns;
    const high = values[inside] ?? 0;
    const share = clamp((high - level) / (high - (values[outside] ?? 0)) || 0, 0, 1);
    ring.push([(inside % columns) + east * share, Math.floor(inside / columns) + south * share]);
    if (east === -1) marks[inside] = TRACED;

    const ahead = east * columns - south;
    const turn = marks[inside + ahead] === OUTSIDE ? 1 : marks[outside + ahead] === OUTSIDE ? 0 : -1;
    if (turn !== 1) inside = (turn === 0 ? inside : outside) + ahead;
    // Bitwise, since a minus zero would slow every later sum.
    if (turn !== 0) [east, south] = [(-south * turn) | 0, (east * turn) | 0];
  } while (inside !== start || east !== -1);
  return ring;
}
