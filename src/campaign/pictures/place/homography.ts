import { distance, type Point } from '../../../geometry/index.ts';

/** A 3 by 3 matrix, row after row, that takes one plane to another. */
export type Homography = readonly [number, number, number, number, number, number, number, number, number];

export function project([a, b, c, d, e, f, g, h, i]: Homography, [x, y]: Point): Point {
  const depth = g * x + h * y + i;
  return [(a * x + b * y + c) / depth, (d * x + e * y + f) / depth];
}

/** The way back. A homography's scale does not matter, so the adjugate serves. */
export function inverse([a, b, c, d, e, f, g, h, i]: Homography): Homography {
  // prettier-ignore
  return normalised([
    e * i - f * h, c * h - b * i, b * f - c * e,
    f * g - d * i, a * i - c * g, c * d - a * f,
    d * h - e * g, b * g - a * h, a * e - b * d,
  ]);
}

/** One, and then the other. */
export function chained([a, b, c, d, e, f, g, h, i]: Homography, second: Homography): Homography {
  const row = (x: number, y: number, z: number) =>
    [x * a + y * d + z * g, x * b + y * e + z * h, x * c + y * f + z * i] as const;
  const [j, k, l, m, n, o, p, q, r] = second;
  return normalised([...row(j, k, l), ...row(m, n, o), ...row(p, q, r)]);
}

function normalised(matrix: Homography): Homography {
  return matrix.map((value) => value / (matrix[8] || 1)) as unknown as Homography;
}

/** Scales about the origin, and then shifts. */
export const scaling = (by: number, [x, y]: Point = [0, 0]): Homography => [by, 0, x, 0, by, y, 0, 0, 1];

/** The turn, scale and shift that take two points to two others. */
export function similarity([from, to]: readonly [Point, Point], [start, end]: readonly [Point, Point]): Homography {
  const [x, y, u, v] = [to[0] - from[0], to[1] - from[1], end[0] - start[0], end[1] - start[1]];
  const [cos, sin] = [(u * x + v * y) / (x * x + y * y), (v * x - u * y) / (x * x + y * y)];
  const [east, south] = [start[0] - cos * from[0] + sin * from[1], start[1] - sin * from[0] - cos * from[1]];
  return [cos, -sin, east, sin, cos, south, 0, 0, 1];
}

/** How long a unit becomes, near a point. */
export function stretchAt(matrix: Homography, [x, y]: Point): number {
  const at = project(matrix, [x, y]);
  return Math.sqrt(distance(at, project(matrix, [x + 1, y])) * distance(at, project(matrix, [x, y + 1])));
}
