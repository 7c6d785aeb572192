import { z } from 'zod';
import { between, legs, roundPoint, samePoint, type Point, type Segment } from '../geometry/index.ts';
import { InputError, LIMITS, validate, type MapFile } from '../kernel/index.ts';
import { checkBulk } from './bulk.ts';
import { isRecord } from './json.ts';

const squares = z.number().min(-100_000).max(100_000);
const point = z.object({ x: squares, y: squares });
const side = z.number().min(0.5).max(LIMITS.mapSide);
const paths = z.array(z.array(point)).nullish();

const uvttSchema = z.object({
  resolution: z.object({ map_origin: point.default({ x: 0, y: 0 }), map_size: z.object({ x: side, y: side }) }),
  line_of_sight: paths,
  objects_line_of_sight: paths,
  portals: z.array(z.object({ bounds: z.tuple([point, point]), closed: z.boolean().default(true) })).nullish(),
  image: z.string().nullish(),
});

/** A Universal VTT map, in its own squares. */
export type Uvtt = z.infer<typeof uvttSchema>;

export const isUvtt = (data: unknown): boolean => isRecord(data) && 'resolution' in data;

export function readUvtt(data: unknown): Uvtt {
  checkBulk(data);
  return validate(uvttSchema, data);
}

/** The bytes of a map's picture, if it has one. */
export function pictureIn({ image }: Uvtt): Uint8Array | undefined {
  if (!image) return undefined;
  try {
    const text = atob(image.replace(/^data:[^,]{0,60},/, ''));
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  } catch {
    throw new InputError('Its picture is damaged: it is not base64. Addresses are not fetched.');
  }
}

export interface Barriers extends Required<Pick<MapFile, 'walls' | 'doors'>> {
  /** How many wall paths and doors lay wholly outside the picture. */
  outside: { walls: number; doors: number };
}

/** A map's walls and doors, from its picture's corner and cut at its edges, at so many inches to a square. */
export function barriersOf(uvtt: Uvtt, inches: number): Barriers {
  const { map_origin: origin, map_size: size } = uvtt.resolution;
  const place = ({ x, y }: { x: number; y: number }): Point => [(x - origin.x) * inches, (y - origin.y) * inches];
  const inside = (path: readonly Point[]) => legs(path).flatMap((leg) => clip(leg, [size.x * inches, size.y * inches]));

  const drawn = [...(uvtt.line_of_sight ?? []), ...(uvtt.objects_line_of_sight ?? [])];
  const walls = drawn.map((path) => inside(path.map(place)));
  const portals = uvtt.portals ?? [];
  const doors = portals.flatMap(({ bounds, closed }) => inside(bounds.map(place)).map((leg) => ({ leg, closed })));
  if (walls.flat().length + doors.length > LIMITS.walls) {
    throw new InputError(`A map may have at most ${LIMITS.walls} lengths of wall and door.`);
  }
  return {
    walls: walls.flatMap(chain),
    doors: doors.map(({ leg: [from, to], closed }, index) => ({
      id: `DOOR-${index + 1}`,
      from: [...from],
      to: [...to],
      ...(!closed && { open: true }),
    })),
    outside: { walls: walls.filter((kept) => kept.length === 0).length, doors: portals.length - doors.length },
  };
}

/** The part of a segment between the origin and a far corner, if it has any length. */
function clip([from, to]: Segment, corner: Point): Segment[] {
  let [enter, leave] = [0, 1];
  for (const axis of [0, 1] as const) {
    const run = to[axis] - from[axis];
    if (run === 0) {
      if (from[axis] < 0 || from[axis] > corner[axis]) return [];
      continue;
    }
    const crossings = [-from[axis] / run, (corner[axis] - from[axis]) / run];
    enter = Math.max(enter, Math.min(...crossings));
    leave = Math.min(leave, Math.max(...crossings));
  }
  const kept: Segment = [roundPoint(between(from, to, enter)), roundPoint(between(from, to, leave))];
  return enter < leave && !samePoint(...kept) ? [kept] : [];
}

/** Segments joined into runs wherever one starts at the end of the last. */
function chain(segments: readonly Segment[]): [number, number][][] {
  const runs: [number, number][][] = [];
  for (const [from, to] of segments) {
    const run = runs.at(-1);
    const end = run?.at(-1);
    if (run && end && samePoint(end, from)) run.push([...to]);
    else runs.push([[...from], [...to]]);
  }
  return runs;
}
