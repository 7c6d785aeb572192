import type { Base } from '../../campaign/pictures/bases.ts';
import type { Raster } from '../../campaign/pictures/find/raster.ts';
import { borneOut, consensusOf } from '../../campaign/pictures/place/consensus.ts';
import { chained, project, type Homography } from '../../campaign/pictures/place/homography.ts';
import { matchFeatures, type Features, type Match } from '../../campaign/pictures/place/matches.ts';
import { distance, type Point } from '../../geometry/index.ts';
import type { Atlas } from './atlas.ts';
import { cornersOf, featuresOf, pointsIn } from './features.ts';
import { cv, freeing, greyOf, type Keep, type Mat } from './opencv.ts';

/** The sizes that a picture is tried at, as the side of a square of its area. Most are placed by the first. */
const SIDES = [400, 640, 270, 950, 180];
/** The weight of matches that places a picture at once, and the least that does when nothing better is found. */
const WEIGHT = { ample: 24, least: 8 };
/** How many times the weight of any other placement the best must have. */
const LEAD = 2;

/** A placement, and points of the map that were seen in the picture. */
export interface Fit {
  toMap: Homography;
  seen: Point[];
}

type Pair = Pick<Match, 'from' | 'to'>;

const listOf = (points: readonly Point[], keep: Keep) =>
  keep(cv.matFromArray(points.length, 1, cv.CV_32FC2, points.flat()));

/** The homography that most pairs agree on to within `miss`. Too few to show a tilt are given none. */
function fitted(pairs: readonly Pair[], miss: number): Homography | undefined {
  if (pairs.length < 6) return undefined;
  return freeing((keep) => {
    const ends = (end: keyof Pair) => pairs.map((pair) => pair[end]);
    const [from, to] = [listOf(ends('from'), keep), listOf(ends('to'), keep)];
    const matrix = keep(
      (pairs.length < 20
        ? cv.estimateAffine2D(from, to, keep(new cv.Mat()), cv.RANSAC as number, miss)
        : cv.findHomography(from, to, cv.RANSAC as number, miss)) as Mat,
    );
    return matrix.rows === 0 || !matrix.data64F.every(Number.isFinite)
      ? undefined
      : ([...matrix.data64F, 0, 0, 1].slice(0, 9) as unknown as Homography);
  });
}

/** Where a picture lies, by its likeness to any of some bases. */
export async function locate(picture: Raster, atlas: Atlas, bases: Iterable<Base>): Promise<Fit | undefined> {
  const side = Math.sqrt(picture.width * picture.height);
  const sizes = SIDES.filter((each) => each < 1.7 * side).map((each) => {
    let found: Features | undefined;
    return () => (found ??= featuresOf(picture, [each / side], 500, Math.max(6, each / 60)));
  });
  let best: (Fit & { weight: number }) | undefined;
  for (const base of bases) {
    const index = await atlas.index(base);
    const matches: Match[] = [];
    for (const features of sizes) {
      matches.push(...matchFeatures(features(), index));
      const { matches: party, weight, rival } = consensusOf(matches);
      if (weight < Math.max(WEIGHT.least, LEAD * rival, best?.weight ?? 0)) continue;
      const miss = 2.5 * (party[0]?.grain ?? 1);
      const rough = fitted(party, miss);
      const agreed = rough ? borneOut(matches, rough) : [];
      const toPainting = fitted(agreed, miss);
      if (!toPainting) continue;
      best = {
        toMap: chained(toPainting, index.toMap),
        seen: agreed.map(({ to }) => project(index.toMap, to)),
        weight,
      };
      if (weight >= WEIGHT.ample) return best;
    }
    if (best && best.weight >= 2 * WEIGHT.least) break;
  }
  return best;
}

/** The small correction that lays a picture exactly on a base of the same size, if enough of the base is found in it. */
export function aligned(picture: Raster, base: Raster): Fit | undefined {
  const pairs = freeing((keep): Pair[] => {
    // Only detail is compared, so that a dimmed or tinted picture is followed as well.
    const [seen, own] = [picture, base].map((raster) => {
      const [grey, broad] = [greyOf(raster, keep), keep(new cv.Mat())];
      cv.blur(grey, broad, new cv.Size(25, 25));
      cv.addWeighted(grey, 1, broad, -1, 128, grey);
      return grey;
    });
    if (!seen || !own) return [];
    const half = keep(new cv.Mat());
    cv.pyrDown(own, half);
    const corners = cornersOf(half, 160, Math.sqrt(half.rows * half.cols) / 18, keep)
      .map(([x, y]): Point => [2 * x, 2 * y])
      .filter(([x, y]) => picture.data[4 * (y * picture.width + x) + 3] === 255);
    if (corners.length === 0) return [];
    const [moved, found] = [keep(new cv.Mat()), keep(new cv.Mat())];
    cv.calcOpticalFlowPyrLK(own, seen, listOf(corners, keep), moved, found, keep(new cv.Mat()), new cv.Size(17, 17), 2);
    return pointsIn(moved).flatMap((from, index) =>
      found.data[index] && corners[index] ? { from, to: corners[index] } : [],
    );
  });
  const toMap = fitted(pairs, 1.2);
  const agreed = toMap ? pairs.filter(({ from, to }) => distance(project(toMap, from), to) <= 1.5) : [];
  return toMap && agreed.length >= Math.max(16, 0.2 * pairs.length)
    ? { toMap, seen: agreed.map(({ to }) => to) }
    : undefined;
}
