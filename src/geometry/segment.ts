import { between, distance, type Point } from './point.ts';

export type Segment = readonly [from: Point, to: Point];

/** How far along a→b, from 0 to 1, it meets c→d, ends included. Null if they miss or are parallel. */
export function meeting(a: Point, b: Point, c: Point, d: Point): number | null {
  const abx = b[0] - a[0];
  const aby = b[1] - a[1];
  const cdx = d[0] - c[0];
  const cdy = d[1] - c[1];
  const cross = abx * cdy - aby * cdx;
  if (cross === 0) return null;
  const acx = c[0] - a[0];
  const acy = c[1] - a[1];
  const t = (acx * cdy - acy * cdx) / cross;
  if (t < 0 || t > 1) return null;
  const u = (acx * aby - acy * abx) / cross;
  return u >= 0 && u <= 1 ? t : null;
}

/** How far along a→b, from 0 to 1, it comes closest to a point. */
export function closestAlong(a: Point, b: Point, point: Point): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const squared = dx * dx + dy * dy;
  if (squared === 0) return 0;
  return Math.max(0, Math.min(1, ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / squared));
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  return distance(point, between(a, b, closestAlong(a, b, point)));
}

/** The part of a→b that lies inside a circle, as fractions from 0 to 1, or null if none does. */
export function spanInCircle(a: Point, b: Point, centre: Point, radius: number): [enter: number, leave: number] | null {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const ox = a[0] - centre[0];
  const oy = a[1] - centre[1];
  const squared = dx * dx + dy * dy;
  const outside = ox * ox + oy * oy - radius * radius;
  if (squared === 0) return outside <= 0 ? [0, 1] : null;
  const along = ox * dx + oy * dy;
  const discriminant = along * along - squared * outside;
  if (discriminant < 0) return null;
  const root = Math.sqrt(discriminant);
  const enter = (-along - root) / squared;
  const leave = (-along + root) / squared;
  return enter > 1 || leave < 0 ? null : [Math.max(0, enter), Math.min(1, leave)];
}

export function insidePolygon([x, y]: Point, corners: readonly Point[]): boolean {
  let inside = false;
  let previous = corners.at(-1);
  for (const corner of corners) {
    if (previous && corner[1] > y !== previous[1] > y) {
      const edge = corner[0] + ((y - corner[1]) * (previous[0] - corner[0])) / (previous[1] - corner[1]);
      if (x < edge) inside = !inside;
    }
    previous = corner;
  }
  return inside;
}
