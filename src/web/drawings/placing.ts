import { inverse, project, type Homography, type Placement } from '../../campaign/pictures/index.ts';
import { centreOf, labelOf, neighbours, tileAt, type Grid, type Point } from '../../geometry/index.ts';
import type { Taps } from './use-drawing.ts';

export function cornersOn({ width, height, toMap }: Placement): Point[] {
  const corners: Point[] = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  return corners.map((corner) => project(toMap, corner));
}

/** The picture, some inches along. */
export function slid(placement: Placement, [x, y]: Point): Placement {
  const [a, b, c, d, e, f, g, h, i] = placement.toMap;
  const toMap: Homography = [a + x * g, b + x * h, c + x * i, d + y * g, e + y * h, f + y * i, g, h, i];
  return { ...placement, toMap };
}

/** Two taps that would put a picture where it lies. */
export function tapsFor(grid: Grid, { width, height, toMap }: Placement): Taps {
  const under = (share: number) => tileAt(grid, project(toMap, [width * share, height * share]));
  const [first, far] = [under(0.25), under(0.75)];
  const second = far === first ? (neighbours(grid, first)[0] ?? far) : far;
  return [first, second].map((tile) => ({
    pixel: [...project(inverse(toMap), centreOf(grid, tile))],
    tile: labelOf(grid, tile),
  }));
}
