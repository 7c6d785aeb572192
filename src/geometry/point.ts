/** Inches from the map's top-left corner: x east, y south. */
export type Point = readonly [x: number, y: number];

/** Rounding makes many exact 12-inch moves measure a hair over 12, so every comparison of distances allows this much. */
export const SLACK = 0.01;

/** Whether a measured length fits a limit. The one place where distances are compared with a rule's number. */
export function within(length: number, limit: number): boolean {
  return length <= limit + SLACK;
}

export function distance(a: Point, b: Point): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** Rounds to the thousandth of an inch that positions are stored in. Adding 0 turns -0, which JSON loses, into 0. */
export function roundInches(inches: number): number {
  return Math.round(inches * 1000) / 1000 + 0;
}

export function roundPoint(point: Point): Point {
  return [roundInches(point[0]), roundInches(point[1])];
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** The point a fraction `t` of the way from `a` to `b`. */
export function between(a: Point, b: Point, t: number): Point {
  return [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
}

/** `point` moved by `times` the vector `by`. */
export function shift(point: Point, by: Point, times = 1): Point {
  return [point[0] + by[0] * times, point[1] + by[1] * times];
}

/** The unit vector from one point to another, or null where they coincide. */
export function direction(from: Point, to: Point): Point | null {
  const length = distance(from, to);
  return length === 0 ? null : [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

/** The straight legs of a path, as pairs of ends. */
export function legs(path: readonly Point[]): [Point, Point][] {
  const pairs: [Point, Point][] = [];
  let from: Point | undefined;
  for (const to of path) {
    if (from) pairs.push([from, to]);
    from = to;
  }
  return pairs;
}

export function pathLength(path: readonly Point[]): number {
  return legs(path).reduce((sum, [from, to]) => sum + distance(from, to), 0);
}
