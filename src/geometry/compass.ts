import { direction, type Point } from './point.ts';

export const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;
export type Compass = (typeof COMPASS)[number];

/** One step on each axis that the compass point names. */
export const COMPASS_STEP: Record<Compass, Point> = {
  N: [0, -1],
  NE: [1, -1],
  E: [1, 0],
  SE: [1, 1],
  S: [0, 1],
  SW: [-1, 1],
  W: [-1, 0],
  NW: [-1, -1],
};

const VECTORS = Object.fromEntries(COMPASS.map((point) => [point, direction([0, 0], COMPASS_STEP[point])]));

export function compassVector(point: Compass): Point {
  return VECTORS[point] ?? [0, -1];
}

/** The compass point closest to the way from `from` to `to`, or null where they coincide. */
export function bearing(from: Point, to: Point): Compass | null {
  const way = direction(from, to);
  if (!way) return null;
  let [best, most]: [Compass, number] = ['N', -Infinity];
  for (const point of COMPASS) {
    const vector = compassVector(point);
    const agreement = vector[0] * way[0] + vector[1] * way[1];
    if (agreement > most) [best, most] = [point, agreement];
  }
  return best;
}

/** Reads `NE`, `north-east` or `Northeast`. */
export function parseCompass(text: string): Compass | null {
  const letters = text
    .toUpperCase()
    .replace(/NORTH|SOUTH|EAST|WEST/g, (word) => word.charAt(0))
    .replace(/[\s-]/g, '');
  return COMPASS.find((point) => point === letters) ?? null;
}
