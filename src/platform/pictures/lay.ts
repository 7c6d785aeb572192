import { countersOn, type Base, type Bases } from '../../campaign/pictures/bases.ts';
import { misfit, toned } from '../../campaign/pictures/find/ink.ts';
import { middleOf, shareOf, type Raster } from '../../campaign/pictures/find/raster.ts';
import {
  chained,
  inverse,
  project,
  scaling,
  stretchAt,
  type Homography,
} from '../../campaign/pictures/place/homography.ts';
import { sharesTokens, unlikeness } from '../../campaign/pictures/place/likeness.ts';
import type { Laid } from '../../campaign/pictures/read.ts';
import { clamp } from '../../geometry/clamp.ts';
import { boxAround, distance, extent, type Grid, type Point } from '../../geometry/index.ts';
import { TILE, type Atlas } from './atlas.ts';
import { withOurMarks } from './our-marks.ts';
import { aligned, type Fit } from './place.ts';
import { cornersOfSize, halved, seenThrough, smoothed, type Placed, type Window } from './warp.ts';

const MOST_PIXELS = 2_500_000;
/** The fewest pixels across a tile that marks are looked for at. */
const COARSEST = 44;
/** With this share of it unlike its best base, a picture is not of that map. */
const HOPELESS = 0.45;
/** Pixels by which a placement may be out: to need no correcting, and for the base that was chosen by it to stand. */
const EXACT = 0.7;
const NEAR_ENOUGH = 3;
const PASSES = 2;

/** The part of the map that a picture covers, about as finely as the picture shows it. */
function windowOn(grid: Grid, picture: Raster, { toMap, seen }: Fit): Window {
  const [across, down] = extent(grid);
  const box = boxAround(cornersOfSize(picture).map((corner) => project(toMap, corner)));
  const [left, top] = [clamp(box[0], 0, across), clamp(box[1], 0, down)];
  const [width, height] = [clamp(box[2], 0, across) - left, clamp(box[3], 0, down) - top];
  const own = stretchAt(toMap, project(inverse(toMap), middleOf(seen)));
  const inches = Math.max(
    clamp(own, grid.size / TILE, grid.size / COARSEST),
    Math.sqrt((width * height) / MOST_PIXELS),
  );
  return {
    width: Math.max(16, Math.round(width / inches)),
    height: Math.max(16, Math.round(height / inches)),
    toMap: scaling(inches, [left, top]),
  };
}

function shows({ frame: { origin, scale, width, height } }: Base, [x, y]: Point): boolean {
  return x >= origin[0] && y >= origin[1] && x <= origin[0] + width / scale && y <= origin[1] + height / scale;
}

/** The base that a squared-up picture is most like, around some points of the map that were seen in it. */
async function baseOf(squared: Placed, seen: readonly Point[], atlas: Atlas, bases: Bases): Promise<Base> {
  const small = halved(squared);
  const box = boxAround(seen.map((point) => project(inverse(small.toMap), point)));
  let best = { base: bases.bare, gap: unlikeness(small, seenThrough(small, await atlas.miniature(bases.bare)), box) };
  for (const base of bases.all) {
    if (shareOf(seen, (point) => shows(base, point)) < 0.9) continue;
    const view = seenThrough(small, await atlas.miniature(base));
    if (!sharesTokens(small, view, countersOn(small.toMap, base.counters), box)) continue;
    const gap = unlikeness(small, view, box);
    if (gap < best.gap) best = { base, gap };
  }
  return best.base;
}

/**
 * Lays a picture over the base that it fits best, and gives its exact placement with it. `known` is false if it is like none
 * of them, and then its marks are told from its own ground.
 */
export async function lay(
  picture: Raster,
  rough: Fit,
  atlas: Atlas,
  bases: Bases,
): Promise<Laid & { placed: Homography; known: boolean }> {
  const { grid } = bases.today.scene.board;
  const window = windowOn(grid, picture, rough);
  const { toMap, width, height } = window;
  const ground = seenThrough(window, await atlas.painting(bases.bare));
  const boxOf = ({ seen }: Fit) => boxAround(seen.map((point) => project(inverse(toMap), point)));
  const squaredBy = (fit: Fit) => toned(seenThrough(window, { ...picture, toMap: fit.toMap }), ground, boxOf(fit));
  const sheet = { width, height, tile: grid.size / toMap[0] };

  let [fit, squared] = [rough, squaredBy(rough)];
  for (let pass = 1; pass <= PASSES; pass++) {
    const base = await baseOf({ ...squared, toMap }, fit.seen, atlas, bases);
    const view = base.bare ? ground : seenThrough(window, await atlas.painting(base));
    const exact = aligned(squared, view) ?? (base.bare ? undefined : aligned(squared, ground));
    if (!exact) break;
    const moved = Math.max(...exact.seen.map((point) => distance(point, project(exact.toMap, point))));
    fit = {
      toMap: [inverse(toMap), exact.toMap, toMap].reduce(chained, fit.toMap),
      seen: exact.seen.map((point) => project(toMap, point)),
    };
    if (moved > EXACT) squared = squaredBy(fit);
    if (moved > NEAR_ENOUGH && pass < PASSES) continue;
    if (misfit(squared, view, boxOf(fit)) > HOPELESS) break;
    const marked = withOurMarks({ ...squared, toMap }, view, base.bare ? bases.unstacked : base, bases.ours);
    const overlay = { ...sheet, picture: squared, base: view, ground, marked };
    return { overlay, toMap, base, ours: marked.length > 0 ? bases.ours : [], placed: fit.toMap, known: true };
  }
  const own = smoothed(squared, 0.3 * sheet.tile);
  const doubt = 'The picture is not of a map that is known here, so the mark may be part of it.';
  return {
    overlay: { ...sheet, picture: squared, base: own, ground: own },
    toMap,
    base: bases.bare,
    doubt,
    placed: fit.toMap,
    known: false,
  };
}
