import { boxAround, distance, distanceToSegment, legs, pathLength, type Point } from '../../geometry/index.ts';
import { boxesMeet, inchesInView, toPixels } from '../easel.ts';
import type { Caption } from '../labels.ts';
import type { Stage } from '../stage.ts';
import type { PlacedToken } from '../tokens/layout.ts';
import { along, swerved } from './line.ts';
import { FACING_ROOM, paintPath, PATH_LOOKS } from './paths.ts';
import { asItsUnit, caption, standingAt, weightOf, type Layer, type MarkOf } from './placing.ts';

const PATH_ORDER = Object.keys(PATH_LOOKS);

/** Draws the paths that belong in a layer, from token to token, and gives their labels. */
export function paintRoutes(stage: Stage, paths: readonly MarkOf<'path'>[], layer: Layer): Caption[] {
  const arrivals = new Map<string, number>();
  const endOf = ({ points }: MarkOf<'path'>) => String(points.at(-1));
  for (const path of paths) arrivals.set(endOf(path), (arrivals.get(endOf(path)) ?? 0) + 1);
  return paths
    .toSorted((a, b) => PATH_ORDER.indexOf(a.style) - PATH_ORDER.indexOf(b.style))
    .flatMap((mark) => asItsUnit(stage, mark, () => paintRoute(stage, mark, layer, arrivals.get(endOf(mark)) ?? 1)));
}

/** `arrivals` is how many paths end where this one does: they stop short, so that each head can be seen. */
function paintRoute(stage: Stage, mark: MarkOf<'path'>, layer: Layer, arrivals: number): Caption[] {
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
  const buried = look.head !== undefined && !look.over && !source?.token.dimmed && isBuried(stage, direct);
  if ((look.over === true || buried) !== (layer === 'over')) return [];
  // A line of sight or fire is a fact of geometry, but a march only has to be told from its neighbours.
  const marches = look.head !== undefined && look.bow === undefined && !buried && gauge >= 14;
  const points = (marches ? roundTokens(stage, direct) : direct).map((point) => toPixels(viewport, point));

  const weight = buried ? Math.max(1.2, weightOf(stage) * FINE) : weightOf(stage);
  const clearance = (token: PlacedToken | undefined) =>
    token ? token.size * viewport.scale * (look.over ? 0.4 : 0.62) : 0;
  // Over the tokens, an arrow need stop short only of the one that it is about.
  const blocker = goal ?? (buried ? undefined : layout.under(last, (gauge * 0.25) / viewport.scale));
  const toBlocker = blocker && !goal && !look.over ? distance(blocker.at, last) * viewport.scale : 0;
  const facing = blocker ? undefined : mark.facing;
  const crowding = arrivals > 1 ? weight * Math.min(5, 1 + arrivals * 0.5) : 0;
  const start = clearance(source) * (look.over ? 1 : 0.5);
  const end = Math.max(clearance(blocker) + toBlocker, facing ? weight * FACING_ROOM : 0, crowding);
  const sagging = (first[1] + last[1]) / 2 < (Math.abs(last[0] - first[0]) * (look.bow ?? 0)) / 2;
  const middle = paintPath(stage.context, mark.style, { points, facing, sagging, gaps: [start, end] }, weight);
  return gauge >= 14 ? caption(mark, middle, weight) : [];
}

/** Where along a path it is looked at, as shares of its length. */
const SOUNDINGS = [0.3, 0.45, 0.6, 0.75, 0.9];
/** An arrow over the tokens is this much finer, lest it hide them in turn. */
const FINE = 0.62;

/** Whether tokens would hide most of an arrow, or its head, as they do after a short move or in a crowd. */
function isBuried({ layout }: Stage, points: Point[]): boolean {
  const length = pathLength(points);
  const hides = (travelled: number) => layout.under(along(points, travelled).at);
  // An arrow stops short of a token at its end, so its head is about a token's width before that.
  const blocker = hides(length);
  const headless = blocker !== undefined && hides(Math.max(0, length - blocker.size)) !== undefined;
  return headless || SOUNDINGS.filter((share) => hides(length * share)).length > SOUNDINGS.length / 2;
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
