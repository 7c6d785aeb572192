import { z } from 'zod';
import { between, distance, legs, roundPoint, samePoint, type Point, type Segment } from '../geometry/index.ts';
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
  const leaves = portals.flatMap(({ bounds, closed }) => inside(bounds.map(place)).map((leg) => ({ leg, closed })));
  if (walls.flat().length + leaves.length > LIMITS.walls) {
    throw new InputError(`A map may have at most ${LIMITS.walls} lengths of wall and door.`);
  }
  const doors = onePerSpot(leaves, inches * SAME_SPOT);
  return {
    walls: walls.flatMap(chain),
    doors: doors.map(({ leg: [from, to], closed }, index) => ({
      id: `DOOR-${index + 1}`,
      from: [...from],
      to: [...to],
      ...(!closed && { open: true }),
    })),
    outside: { walls: walls.filter((kept) => kept.length === 0).length, doors: portals.length - leaves.length },
  };
}

/** In squares. A frame is drawn a little wider than its door, and the leaves of a double door end a whole leaf apart. */
const SAME_SPOT = 0.2;

interface Portal {
  leg: Segment;
  closed: boolean;
}

/** A door and its frame are two portals on one spot. They make one door, as long as the longer, and shut if either is. */
function onePerSpot(portals: readonly Portal[], slack: number): Portal[] {
  const kept: Portal[] = [];
  const byCell = new Map<string, Portal[]>();
  for (const portal of portals) {
    const [from, to] = portal.leg;
    const [x = 0, y = 0] = between(from, to, 0.5).map((along) => Math.floor(along / slack));
    const near = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].flatMap((dy) => byCell.get(`${x + dx} ${y + dy}`) ?? []));
    const meets = (start: Point, end: Point) => Math.max(distance(start, from), distance(end, to)) <= slack;
    const twin = near.find(({ leg }) => meets(leg[0], leg[1]) || meets(leg[1], leg[0]));
    if (twin) {
      twin.closed ||= portal.closed;
      if (distance(from, to) > distance(...twin.leg)) twin.leg = portal.leg;
    } else {
      kept.push(portal);
      byCell.set(`${x} ${y}`, [...(byCell.get(`${x} ${y}`) ?? []), portal]);
    }
  }
  return kept;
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
