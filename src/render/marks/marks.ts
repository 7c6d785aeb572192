import { boxAround } from '../../geometry/index.ts';
import type { Mark } from '../../kernel/index.ts';
import { boxesMeet, inchesInView, toPixels } from '../easel.ts';
import type { Caption } from '../labels.ts';
import type { Stage } from '../stage.ts';
import { areaOf, paintArea, paintRing, TILES_LOOKS, type Area } from './areas.ts';
import { asItsUnit, caption, standingAt, weightOf, type Layer, type MarkOf } from './placing.ts';
import { paintRoutes } from './routes.ts';
import { paintSpot, SPOT_LOOKS } from './spots.ts';

const areas = new WeakMap<object, Area>();

function ofKind<Kind extends Mark['kind']>({ scene }: Stage, kind: Kind): MarkOf<Kind>[] {
  return scene.marks.filter((mark): mark is MarkOf<Kind> => mark.kind === kind);
}

/** Everything that lies under the tokens. Gives the marks' labels, to be written last. */
export function paintMarksUnder(stage: Stage): Caption[] {
  const shaded = ofKind(stage, 'tiles');
  const isOverlay = ({ style }: MarkOf<'tiles'>) => TILES_LOOKS[style].overlay;
  const captions = [
    ...shaded.filter((mark) => !isOverlay(mark)).flatMap((mark) => paintTiles(stage, mark)),
    ...ofKind(stage, 'ring').flatMap((mark) => paintRingMark(stage, mark)),
    ...shaded.filter(isOverlay).flatMap((mark) => paintTiles(stage, mark)),
  ];
  paintSpots(stage, 'under');
  return [...captions, ...paintRoutes(stage, ofKind(stage, 'path'), 'under')];
}

export function paintMarksOver(stage: Stage): Caption[] {
  return [...paintRoutes(stage, ofKind(stage, 'path'), 'over'), ...paintSpots(stage, 'over')];
}

function paintSpots(stage: Stage, layer: Layer): Caption[] {
  const view = inchesInView(stage.viewport, stage.gauge * 3);
  return ofKind(stage, 'spot')
    .filter(({ at }) => boxesMeet(view, boxAround([at])))
    .flatMap((mark) => asItsUnit(stage, mark, () => paintSpotMark(stage, mark, layer)));
}

function paintSpotMark(stage: Stage, mark: MarkOf<'spot'>, layer: Layer): Caption[] {
  const { viewport } = stage;
  const token = standingAt(stage, mark.unit, mark.at);
  const at = toPixels(viewport, token?.at ?? mark.at);
  const size = token ? Math.max(10, token.size * viewport.scale) : stage.gauge;
  const look = SPOT_LOOKS[mark.style];
  // A tag that says "+1" needs no sign beside it.
  if (mark.style !== 'heal' || !mark.label || size < 14) paintSpot(stage, look, layer, at, size);
  if (size < 14) return [];
  const rise = look.rise ?? (look.tab ? 0.82 : 0);
  const room: Caption = {
    text: '',
    box: [at[0] - size * 0.42, at[1] - size * rise, at[0] + size * 0.42, at[1] + size * 0.3],
  };
  return [...(rise > 0 ? [room] : []), ...caption(mark, at, size / 2, look.tag)];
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
  const [left, top] = boxAround(tiles[0] ?? []);
  return stage.gauge >= 14 ? caption(mark, [left + stage.gauge * 0.3, top], 1) : [];
}

function paintRingMark(stage: Stage, mark: MarkOf<'ring'>): Caption[] {
  const [x, y] = toPixels(stage.viewport, mark.at);
  const radius = mark.radius * stage.viewport.scale;
  paintRing(stage.context, mark, [x, y], radius, weightOf(stage));
  return caption(mark, [x, y - radius], 2);
}
