import { distance, distanceToSegment, legs, pathLength, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { boxOf, middleOf, type MapPatch } from '../find/raster.ts';
import { spanOf, type Stroke } from '../find/strokes.ts';
import { Maze } from './maze.ts';

/** A stroke as a line, in pixels. */
export interface Line {
  /** Along its middle, towards its head if it has one. */
  points: Point[];
  heads: 0 | 1 | 2;
  /** Its head is so slight that it may be only a blot or a tooth. */
  faint: boolean;
  width: number;
  dashed: boolean;
  zigzag: boolean;
  /** How much ink there is beside it and away from its ends, for each pixel of its own. */
  litter: number;
  /** Its ink, over that of a straight line across it. */
  density: number;
}

/** With more litter than this, a stroke is not one clean line. */
export const LITTER = 0.12;

export function lineOf(sheet: MapPatch, { pixels, bridges, gaps }: Stroke): Line {
  const maze = new Maze(sheet, [...new Set([...pixels, ...bridges])]);
  const at = (cell: number) => must(maze.points[cell]);
  const first = maze.furthestFrom(0);
  const longest = maze.spine(first, maze.furthestFrom(first)).map(at);
  const spine = maze.spine(tipOf(maze, longest.toReversed(), sheet.tile), tipOf(maze, longest, sheet.tile));
  const points = spine.map(at);
  const depths = spine.filter((cell) => cell < pixels.length).map((cell) => maze.depths[cell] ?? 1);
  const width = Math.max(1.5, 2 * (depths.sort((a, b) => a - b)[depths.length >> 1] ?? 1) - 0.5);

  const { lengths } = maze.walk(spine);
  const beside = maze.points.filter((_, cell) => cell < pixels.length && (lengths[cell] ?? 0) > 0.6 * width + 1.2);
  const ends = [must(points[0]), must(points.at(-1))] as const;
  const reach = Math.min(Math.max(0.55 * sheet.tile, 5 * width), 0.6 * distance(...ends));
  const [back = 0, front = 0] = ends.map(
    (end, index) =>
      beside.filter((point) => distance(point, end) <= Math.min(reach, distance(point, must(ends[1 - index])))).length,
  );
  const least = Math.max(5, 0.3 * width ** 2, Math.max(back, front) / 2.5);
  return {
    points: back > front ? points.toReversed() : points,
    heads: (Number(back >= least) + Number(front >= least)) as Line['heads'],
    faint: Math.max(back, front) < Math.max(12, 0.8 * width ** 2),
    width,
    dashed: gaps >= 1,
    density: pixels.length / (width * spanOf(boxOf(sheet, pixels))),
    zigzag: teethIn(points, sheet.tile) >= 3,
    litter: (beside.length - back - front) / (width * pathLength(points) + 1),
  };
}

/** The longest way through an arrow ends in a barb. Its tip is what lies furthest on in the way that it was going. */
function tipOf({ points }: Maze, way: readonly Point[], tile: number): number {
  const [start, end] = [must(way[0]), must(way.at(-1))];
  const reach = Math.min(0.6 * tile, 0.6 * distance(start, end));
  const head = [...points.keys()].filter((cell) => distance(must(points[cell]), end) <= reach);
  const middle = middleOf(head.map((cell) => must(points[cell])));
  const behind = way.findLast((point) => distance(point, middle) >= 0.7 * tile) ?? start;
  const onward = (cell: number) => {
    const [x, y] = must(points[cell]);
    return x * (middle[0] - behind[0]) + y * (middle[1] - behind[1]);
  };
  return head.reduce((best, cell) => (onward(cell) > onward(best) ? cell : best));
}

/** A line's corners, leaving out whatever strays from it by less than `slack`. */
export function cornersIn(points: readonly Point[], slack: number): Point[] {
  const [start, end] = [must(points[0]), must(points.at(-1))];
  const strays = points.map((point) => distanceToSegment(point, start, end));
  const corner = strays.indexOf(Math.max(...strays));
  if ((strays[corner] ?? 0) <= slack) return [start, end];
  return [...cornersIn(points.slice(0, corner + 1), slack), ...cornersIn(points.slice(corner), slack).slice(1)];
}

/** The most sharp turns that follow close on one another, each the other way. */
function teethIn(points: readonly Point[], tile: number): number {
  const sides = legs(cornersIn(points, Math.max(1.6, 0.03 * tile)));
  let [most, run, last, since] = [0, 0, 0, 0];
  for (const [index, [from, corner]] of sides.slice(0, -1).entries()) {
    const [, to] = must(sides[index + 1]);
    const [x, y, u, v] = [corner[0] - from[0], corner[1] - from[1], to[0] - corner[0], to[1] - corner[1]];
    const turn = Math.atan2(x * v - y * u, x * u + y * v);
    since += distance(from, corner);
    if (Math.abs(turn) < 0.6 || Math.sign(turn) === last) continue;
    run = since <= 0.85 * tile ? run + 1 : 1;
    [most, last, since] = [Math.max(most, run), Math.sign(turn), 0];
  }
  return most;
}

/** Where a line starts, bends and ends. A zig-zag's teeth are no bends. */
export function courseOf({ points, zigzag }: Line, tile: number): Point[] {
  const smooth = points.map((_, index) => {
    const reach = Math.min(zigzag ? Math.round(0.6 * tile) : 0, index, points.length - 1 - index);
    return middleOf(points.slice(index - reach, index + reach + 1));
  });
  return cornersIn(smooth, 0.4 * tile);
}
