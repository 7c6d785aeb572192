import { between, distance, legs, pathLength, type Point } from '../../geometry/index.ts';
import { angleOf, polar } from '../pen.ts';

/** The part of a line from one distance along it to another. */
export function stretch(line: readonly Point[], from: number, to: number): Point[] {
  const part: Point[] = [];
  let travelled = 0;
  for (const [a, b] of legs(line)) {
    const length = distance(a, b);
    if (length > 0 && travelled + length >= from && travelled <= to) {
      if (part.length === 0) part.push(between(a, b, Math.max(0, from - travelled) / length));
      part.push(between(a, b, Math.min(1, (to - travelled) / length)));
    }
    travelled += length;
  }
  return part;
}

/** The point a distance along a line, and the way that the line runs there. */
export function along(line: readonly Point[], travelled: number): { at: Point; angle: number } {
  const part = stretch(line, travelled - 0.5, travelled + 0.5);
  const [from = [0, 0], to = from] = [part[0] ?? line[0], part.at(-1)];
  return { at: between(from, to, 0.5), angle: angleOf(from, to) };
}

/** A quadratic curve as a line. */
export function curve(from: Point, control: Point, to: Point, steps = 8): Point[] {
  return Array.from({ length: steps + 1 }, (_, step) =>
    between(between(from, control, step / steps), between(control, to, step / steps), step / steps),
  );
}

export function rounded(line: readonly Point[], radius: number): Point[] {
  return line.flatMap((corner, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    if (!before || !after) return [corner];
    const towards = (end: Point) => between(corner, end, Math.min(0.5, radius / (distance(corner, end) || 1)));
    return curve(towards(before), corner, towards(after), 5);
  });
}

/** A shell's flight between a line's ends, bowed to the north by a share of its length. */
export function arched(line: readonly Point[], bow: number): Point[] {
  const [from = [0, 0], to = from] = [line[0], line.at(-1)];
  const north = angleOf(from, to) + (to[0] >= from[0] ? -Math.PI / 2 : Math.PI / 2);
  return curve(from, polar(between(from, to, 0.5), north, distance(from, to) * bow), to, 32);
}

const MOST_TEETH = 400;

export function zigzag(line: readonly Point[], swing: number): Point[] {
  const length = pathLength(line);
  const teeth = Math.min(MOST_TEETH, Math.max(3, Math.round(length / (swing * 2.1))));
  return Array.from({ length: teeth + 1 }, (_, tooth) => {
    const { at, angle } = along(line, (length * tooth) / teeth);
    return tooth === 0 || tooth === teeth ? at : polar(at, angle + Math.PI / 2, tooth % 2 ? swing : -swing);
  });
}

/** A straight leg swung out to one side, by `aside` at its middle: to its left if that is positive. */
export function swerved(from: Point, to: Point, aside: number): Point[] {
  const left = angleOf(from, to) - Math.PI / 2;
  return Array.from({ length: 21 }, (_, step) =>
    polar(between(from, to, step / 20), left, aside * (1 - Math.abs(step / 10 - 1) ** 2.6)),
  );
}
