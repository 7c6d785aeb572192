import { boxAround, distance, distanceToSegment, legs, type Point } from '../../geometry/index.ts';
import { boxesMeet, inchesInView, toPixels } from '../easel.ts';
import type { Caption } from '../labels.ts';
import type { Stage } from '../stage.ts';
import type { PlacedToken } from '../tokens/layout.ts';
import { swerved } from './line.ts';
import { FACING_ROOM, paintPath, PATH_LOOKS } from './paths.ts';
import { caption, standingAt, weightOf, type MarkOf } from './placing.ts';

const PATH_ORDER = Object.keys(PATH_LOOKS);

/** Draws paths from token to token, and gives their labels. */
export function paintRoutes(stage: Stage, paths: readonly MarkOf<'path'>[]): Caption[] {
  const arrivals = new Map<string, number>();
  const endOf = ({ points }: MarkOf<'path'>) => String(points.at(-1));
  for (const path of paths) arrivals.set(endOf(path), (arrivals.get(endOf(path)) ?? 0) + 1);
  return paths
    .toSorted((a, b) => PATH_ORDER.indexOf(a.style) - PATH_ORDER.indexOf(b.style))
    .flatMap((mark) => paintRoute(stage, mark, arrivals.get(endOf(mark)) ?? 1));
}

/** `arrivals` is how many paths end where this one does: they stop short, so that each head can be seen. */
function paintRoute(stage: Stage, mark: MarkOf<'path'>, arrivals: number): Caption[] {
  const { viewport, layout, gauge } = stage;
  const [first, last] = [mark.points[0], mark.points.at(-1)];
  if (!first || !last || mark.points.length < 2) return [];
  if (!boxesMeet(inchesInView(viewport, gauge * 2), boxAround(mark.points, distance(first, last) / 3))) return [];

  const look = PATH_LOOKS[mark.style];
  const origin = standingAt(stage, mark.unit, first);
  // After a short move, such as a push, the token is near both ends, and belongs to the nearer.
  const source = origin && distance(origin.token.at, first) <= distance(origin.token.at, last) ? origin : undefined;
  const goal = standingAt(stage, mark.target, last) ?? (source ? undefined : standingAt(stage, mark.unit, last));
  const direct = [source?.at ?? first, ...mark.points.slice(1, -1), goal?.at ?? last];
  // A line of sight or fire is a fact of geometry, but a march only has to be told from its neighbours.
  const marches = look.head !== undefined && look.bow === undefined && gauge >= 14;
  const points = (marches ? roundTokens(stage, direct) : direct).map((point) => toPixels(viewport, point));

  const weight = weightOf(stage);
  const clearance = (token: PlacedToken | undefined) =>
    token ? token.size * viewport.scale * (look.over ? 0.4 : 0.62) : 0;
  const blocker = goal ?? layout.under(last, (gauge * 0.25) / viewport.scale);
  const toBlocker = blocker && !goal && !look.over ? distance(blocker.at, last) * viewport.scale : 0;
  const facing = blocker ? undefined : mark.facing;
  const crowding = arrivals > 1 ? weight * Math.min(5, 1 + arrivals * 0.5) : 0;
  const start = clearance(source) * (look.over ? 1 : 0.5);
  const end = Math.max(clearance(blocker) + toBlocker, facing ? weight * FACING_ROOM : 0, crowding);
  const sagging = (first[1] + last[1]) / 2 < (Math.abs(last[0] - first[0]) * (look.bow ?? 0)) / 2;
  const middle = paintPath(stage.context, mark.style, { points, facing, sagging, gaps: [start, end] }, weight);
  return gauge >= 14 ? caption(mark, middle, weight) : [];
}

/** Swings each leg past any token in its way, since an arrow that comes out from under a token seems to be that token's. */
function roundTokens({ layout, scene }: Stage, points: Point[]): Point[] {
  // Where a tile holds one figure, a swerve would show a route that was never taken.
  if ((layout.usualSize ?? Infinity) > scene.board.grid.size / 2) return points;
  const swung = legs(points).flatMap(([from, to]) => {
    const inTheWay = ({ at, size }: PlacedToken) =>
      distanceToSegment(at, from, to) < size * 0.4 && Math.min(distance(at, from), distance(at, to)) > size * 1.5;
    const token = layout.index.touching(boxAround([from, to])).find(inTheWay);
    return token ? swerved(from, to, token.size * (to[0] >= from[0] ? 0.72 : -0.72)).slice(1) : [to];
  });
  return [...points.slice(0, 1), ...swung];
}
