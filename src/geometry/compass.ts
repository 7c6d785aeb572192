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

export function compassVector(point: Compass): Point {
  return direction([0, 0], COMPASS_STEP[point]) ?? [0, -1];
}

/** The compass point closest to the way from `from` to `to`, or null where they coincide. */
export function bearing(from: Point, to: Point): Compass | null {
  const way = direction(from, to);
  if (!way) return null;
  const agreement = (point: Compass) => {
    const [x, y] = compassVector(point);
    return x * way[0] + y * way[1];
  };
  return COMPASS.reduce((best, point) => (agreement(point) > agreement(best) ? point : best));
}

/** Reads `NE`, `north-east` or `Northeast`. */
export function parseCompass(text: string): Compass | null {
  const letters = text
    .toUpperCase()
    .replace(/NORTH|SOUTH|EAST|WEST/g, (word) => word.charAt(0))
    .replace(/[\s-]/g, '');
  return COMPASS.find((point) => point === letters) ?? null;
}
