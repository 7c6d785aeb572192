import { clamp } from '../../../geometry/clamp.ts';
import {
  distanceToSegment,
  extent,
  legs,
  roundPoint,
  samePoint,
  type Grid,
  type Point,
} from '../../../geometry/index.ts';
import { pointSchema } from '../../../kernel/index.ts';
import { freeName, idsIn, withValue, type ScenarioData } from './data.ts';

// A door that is half typed may have no ends yet.
const isDrawn = (ends: unknown[]) => ends.every((end) => pointSchema.safeParse(end).success);

/** The nearest corner of a square, or the nearest whole inch of an open table. */
export function cornerNear(grid: Grid, point: Point): Point {
  const along = (axis: 0 | 1) => clamp(Math.round(point[axis] / grid.size) * grid.size, 0, extent(grid)[axis]);
  return [along(0), along(1)];
}

/** A wall that starts where the last one ended continues it. */
export function addWall(file: ScenarioData, from: Point, to: Point): ScenarioData {
  const walls = file.map.walls ?? [];
  const last = walls.at(-1) ?? [];
  const end = last.at(-1);
  if (end && samePoint(end, from)) return withValue(file, ['map', 'walls', walls.length - 1], [...last, to]);
  return withValue(file, ['map', 'walls', walls.length], [from, to]);
}

/** A door drawn along a wall takes that part's place, since the wall would keep it shut. */
export function addDoor(file: ScenarioData, from: Point, to: Point): ScenarioData {
  const id = freeName('DOOR', idsIn(file, ['map', 'doors']));
  const gapped = cutWalls(file, (start, end) => {
    if ([from, to].some((point) => distanceToSegment(point, start, end) > 0.001)) return null;
    return distanceToSegment(from, start, to) < 0.001 ? [from, to] : [to, from];
  });
  return withValue(gapped, ['map', 'doors'], [...(file.map.doors ?? []), { id, from, to }]);
}

/** Takes out the door, or else the straight piece of wall, that is within a third of a tile of a point. */
export function removeBarrier(file: ScenarioData, grid: Grid, point: Point): ScenarioData {
  const { doors = [], walls = [] } = file.map;
  const door = doors.findIndex(
    ({ from, to }) => isDrawn([from, to]) && distanceToSegment(point, from, to) < grid.size / 3,
  );
  if (door >= 0) return withValue(file, ['map', 'doors', door], undefined);
  const gaps = walls.flatMap((wall) => legs(wall).map((leg) => distanceToSegment(point, ...leg)));
  const least = gaps.reduce((a, b) => (b < a ? b : a), Infinity);
  if (least >= grid.size / 3) return file;
  return cutWalls(file, (start, end) => (distanceToSegment(point, start, end) === least ? [start, end] : null));
}

/** Carries the walls and doors along with a picture that has been moved or scaled. `grid` is the one from before. */
export function followPicture(before: ScenarioData, grid: Grid, after: ScenarioData): ScenarioData {
  const whole = [0, 0, ...extent(grid)] as const;
  const was = before.map.imageBox ?? whole;
  const { imageBox: now = whole, walls = [], doors = [] } = after.map;
  const carry = (point: Point): Point =>
    isDrawn([point])
      ? roundPoint([now[0] + ((point[0] - was[0]) * now[2]) / was[2], now[1] + ((point[1] - was[1]) * now[3]) / was[3]])
      : point;
  const walled = withValue(
    after,
    ['map', 'walls'],
    walls.map((wall) => wall.map(carry)),
  );
  return withValue(
    walled,
    ['map', 'doors'],
    doors.map((door) => ({ ...door, from: carry(door.from), to: carry(door.to) })),
  );
}

/** Breaks each wall at the gap, if any, that `gapIn` finds in each of its legs. */
function cutWalls(file: ScenarioData, gapIn: (start: Point, end: Point) => [Point, Point] | null): ScenarioData {
  const cut = (wall: Point[]): Point[][] => {
    const pieces: Point[][] = [];
    let piece = wall.slice(0, 1);
    for (const [start, end] of legs(wall)) {
      const gap = gapIn(start, end);
      if (gap) {
        pieces.push(samePoint(start, gap[0]) ? piece : [...piece, gap[0]]);
        piece = samePoint(end, gap[1]) ? [] : [gap[1]];
      }
      piece.push(end);
    }
    return [...pieces, piece].filter(({ length }) => length > 1);
  };
  return withValue(file, ['map', 'walls'], (file.map.walls ?? []).flatMap(cut));
}
