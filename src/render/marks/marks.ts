import { boxAround, distance, type Point } from '../../geometry/index.ts';
import type { Mark } from '../../kernel/index.ts';
import { boxesMeet, clamp, inchesInView, toPixels } from '../easel.ts';
import type { Caption } from '../labels.ts';
import type { Stage } from '../stage.ts';
import type { PlacedToken } from '../tokens/layout.ts';
import { areaOf, paintArea, paintRing, type Area } from './areas.ts';
import { FACING_ROOM, paintPath, PATH_LOOKS } from './paths.ts';
import { paintSpot, SPOT_LOOKS } from './spots.ts';

type MarkOf<Kind> = Extract<Mark, { kind: Kind }>;

const PATH_ORDER = Object.keys(PATH_LOOKS);
const areas = new WeakMap<object, Area>();

const weightOf = ({ gauge }: Stage) => clamp(gauge * 0.105, 1.3, 5);

function ofKind<Kind extends Mark['kind']>({ scene }: Stage, kind: Kind): MarkOf<Kind>[] {
  return scene.marks.filter((mark): mark is MarkOf<Kind> => mark.kind === kind);
}

/** The named token, if it stands on this point. */
function standingAt({ layout }: Stage, id: string | undefined, point: Point): PlacedToken | undefined {
  const found = layout.named(id);
  return found && distance(found.token.at, point) <= found.token.size / 2 ? found : undefined;
}

function caption({ label }: Mark, at: Point, radius: number, tag?: string): Caption[] {
  return label ? [{ text: label, box: boxAround([at], radius), ...(tag !== undefined && { tag }) }] : [];
}

/** Everything that lies under the tokens. Gives the marks' labels, to be written last. */
export function paintMarksUnder(stage: Stage): Caption[] {
  const paths = ofKind(stage, 'path').sort((a, b) => PATH_ORDER.indexOf(a.style) - PATH_ORDER.indexOf(b.style));
  const arrivals = new Map<string, number>();
  const endOf = ({ points }: MarkOf<'path'>) => String(points.at(-1));
  for (const path of paths) arrivals.set(endOf(path), (arrivals.get(endOf(path)) ?? 0) + 1);
  const captions = [
    ...ofKind(stage, 'tiles').flatMap((mark) => paintTiles(stage, mark)),
    ...ofKind(stage, 'ring').flatMap((mark) => paintRingMark(stage, mark)),
  ];
  paintSpots(stage, 'under');
  return [...captions, ...paths.flatMap((mark) => paintPathMark(stage, mark, arrivals.get(endOf(mark)) ?? 1))];
}

export function paintMarksOver(stage: Stage): Caption[] {
  return paintSpots(stage, 'over');
}

function paintSpots(stage: Stage, layer: 'under' | 'over'): Caption[] {
  const { viewport } = stage;
  const view = inchesInView(viewport, stage.gauge * 3);
  return ofKind(stage, 'spot').flatMap((mark) => {
    if (!boxesMeet(view, boxAround([mark.at]))) return [];
    const token = standingAt(stage, mark.unit, mark.at);
    const at = toPixels(viewport, token?.at ?? mark.at);
    const size = token ? Math.max(10, token.size * viewport.scale) : stage.gauge;
    const look = SPOT_LOOKS[mark.style];
    paintSpot(stage, look, layer, at, size);
    if (size < 14) return [];
    const reserved: Caption[] = look.tab
      ? [{ text: '', box: [at[0] - size / 2, at[1] - size * 0.82, at[0] + size / 2, at[1] - size / 2] }]
      : [];
    return [...reserved, ...caption(mark, at, size / 2, look.tag)];
  });
}

function paintTiles(stage: Stage, mark: MarkOf<'tiles'>): Caption[] {
  const { context, viewport, scene } = stage;
  const area = areas.get(mark.tiles) ?? areaOf(scene.board.grid, mark.tiles);
  areas.set(mark.tiles, area);
  const view = inchesInView(viewport);
  const shown = (shapes: Area['edges']) =>
    shapes
      .filter((shape) => boxesMeet(view, boxAround(shape)))
      .map((shape) => shape.map((point) => toPixels(viewport, point)));
  const tiles = shown(area.tiles);
  if (tiles.length === 0) return [];
  paintArea(context, mark.style, { tiles, edges: shown(area.edges) }, weightOf(stage));
  const [left, top, right, bottom] = boxAround(tiles.flat());
  return caption(mark, [(left + right) / 2, (top + bottom) / 2], stage.gauge / 2);
}

function paintRingMark(stage: Stage, mark: MarkOf<'ring'>): Caption[] {
  const [x, y] = toPixels(stage.viewport, mark.at);
  const radius = mark.radius * stage.viewport.scale;
  paintRing(stage.context, mark.style, [x, y], radius, weightOf(stage));
  return caption(mark, [x, y - radius], 2);
}

/** `arrivals` is how many paths end where this one does: they stop short, so that each head can be seen. */
function paintPathMark(stage: Stage, mark: MarkOf<'path'>, arrivals: number): Caption[] {
  const { viewport, layout, gauge } = stage;
  const [first, last] = [mark.points[0], mark.points.at(-1)];
  if (!first || !last || mark.points.length < 2) return [];
  if (!boxesMeet(inchesInView(viewport, gauge * 2), boxAround(mark.points, distance(first, last) / 5))) return [];

  const source = standingAt(stage, mark.unit, first);
  const goal = standingAt(stage, mark.target, last) ?? (source ? undefined : standingAt(stage, mark.unit, last));
  const points = [source?.at ?? first, ...mark.points.slice(1, -1), goal?.at ?? last];
  const weight = weightOf(stage);
  const clearance = (token: PlacedToken | undefined) => (token ? token.size * viewport.scale * 0.62 : 0);
  const blocker = goal ?? layout.under(last, (gauge * 0.25) / viewport.scale);
  const toBlocker = blocker && !goal ? distance(blocker.at, last) * viewport.scale : 0;
  const facing = blocker ? undefined : mark.facing;
  const crowding = arrivals > 1 ? weight * Math.min(5, 1 + arrivals * 0.5) : 0;
  const end = Math.max(clearance(blocker) + toBlocker, facing ? weight * FACING_ROOM : 0, crowding);
  const course = { points: points.map((point) => toPixels(viewport, point)), facing };
  const middle = paintPath(stage.context, mark.style, { ...course, gaps: [clearance(source) * 0.5, end] }, weight);
  return gauge >= 14 ? caption(mark, middle, weight) : [];
}
