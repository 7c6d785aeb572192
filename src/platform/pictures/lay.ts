import { countersOn, type Base, type Bases } from '../../campaign/pictures/bases.ts';
import { misfit, toned } from '../../campaign/pictures/find/ink.ts';
import { middleOf, shareOf, type Raster } from '../../campaign/pictures/find/raster.ts';
import { chained, inverse, project, scaling, stretchAt, type Homography } from '../../campaign/pictures/place/homography.ts';
import { sharesTokens } from '../../campaign/pictures/place/likeness.ts';
import type { Laid } from '../../campaign/pictures/read.ts';
import { clamp } from '../../geometry/clamp.ts';
import { boxAround, extent, type Box, type Grid, type Point } from '../../geometry/index.ts';
import { TILE, type Atlas } from './atlas.ts';
import { aligned, type Fit } from './place.ts';
import { cornersOfSize, seenThrough, smoothed, type Window } from './warp.ts';

const MOST_PIXELS = 2_500_000;
/** The fewest pixels across a tile that marks are looked for at. */
const COARSEST = 44;
/** The share of a picture that differs from a base: so little that no other is tried, and so much that it is not that map. */
const MISFIT = { slight: 0.012, hopeless: 0.45 };

/** The part of the map that a picture covers, about as finely as the picture shows it. */
function windowOn(grid: Grid, picture: Raster, { toMap, seen }: Fit): Window {
  const [across, down] = extent(grid);
  const box = boxAround(cornersOfSize(picture).map((corner) => project(toMap, corner)));
  const [left, top] = [clamp(box[0], 0, across), clamp(box[1], 0, down)];
  const [width, height] = [clamp(box[2], 0, across) - left, clamp(box[3], 0, down) - top];
  const own = stretchAt(toMap, project(inverse(toMap), middleOf(seen)));
  const inches = Math.max(clamp(own, grid.size / TILE, grid.size / COARSEST), Math.sqrt((width * height) / MOST_PIXELS));
  return { width: Math.max(16, Math.round(width / inches)), height: Math.max(16, Math.round(height / inches)), toMap: scaling(inches, [left, top]) };
}

function shows({ frame: { origin, scale, width, height } }: Base, [x, y]: Point): boolean {
  return x >= origin[0] && y >= origin[1] && x <= origin[0] + width / scale && y <= origin[1] + height / scale;
}

/**
 * Lays a picture over the base that it fits best, and gives its exact placement with it. `known` is false if it is like none
 * of them, and then its marks are told from its own ground.
 */
export async function lay(picture: Raster, rough: Fit, atlas: Atlas, bases: Bases): Promise<Laid & { placed: Homography; known: boolean }> {
  const { grid } = bases.today.scene.board;
  const window = windowOn(grid, picture, rough);
  const fromMap = inverse(window.toMap);
  const views = new Map<Base, Raster>();
  const viewOf = async (base: Base) => {
    const view = views.get(base) ?? seenThrough(window, await atlas.painting(base));
    if (base === bases.today || base.bare) views.set(base, view);
    return view;
  };

  const ground = await viewOf(bases.bare);
  let squared = seenThrough(window, { ...picture, toMap: rough.toMap });
  const exact = (bases.today.scene.board.picture ? undefined : aligned(squared, await viewOf(bases.today))) ?? aligned(squared, ground);
  const placed = exact ? chained(chained(chained(rough.toMap, fromMap), exact.toMap), window.toMap) : rough.toMap;
  const seen = exact?.seen ?? rough.seen.map((point) => project(fromMap, point));
  if (exact) squared = seenThrough(window, { ...picture, toMap: placed });
  const box: Box = boxAround(seen);
  squared = toned(squared, ground, box);

  let best: { base: Base; view: Raster; share: number } | undefined;
  for (const base of bases.all()) {
    if (shareOf(seen, (point) => shows(base, project(window.toMap, point))) < 0.9) continue;
    const view = await viewOf(base);
    if (!sharesTokens(squared, view, countersOn(window.toMap, base.counters), box)) continue;
    const share = misfit(squared, view, box);
    if (process.env.PICDEBUG) console.log('  misfit', share.toFixed(4));
    if (share < (best?.share ?? Infinity)) best = { base, view, share };
    if (share <= MISFIT.slight) break;
  }
  const bare = misfit(squared, ground, box);
  if (!best || bare < best.share) best = { base: bases.bare, view: ground, share: bare };
  const sheet = { width: window.width, height: window.height, tile: grid.size / window.toMap[0], picture: squared };
  if (exact && best.share < MISFIT.hopeless)
    return { overlay: { ...sheet, base: best.view, ground }, toMap: window.toMap, base: best.base, placed, known: true };
  const own = smoothed(squared, 0.3 * sheet.tile);
  const doubt = 'The picture is not of a map that is known here, so the mark may be part of it.';
  return { overlay: { ...sheet, base: own, ground: own }, toMap: window.toMap, base: bases.bare, doubt, placed, known: false };
}
