import type { Raster, Size } from '../../campaign/pictures/find/raster.ts';
import {
  chained,
  inverse,
  project,
  scaling,
  stretchAt,
  type Homography,
} from '../../campaign/pictures/place/homography.ts';
import { clamp } from '../../geometry/clamp.ts';
import { boxAround, type Point } from '../../geometry/index.ts';
import { cv, freeing, matOf, rasterOf } from './opencv.ts';

/** Pixels, and where they lie: `toMap` takes the middle of each, at whole numbers, to inches. */
export interface Placed extends Raster {
  toMap: Homography;
}

export type Window = Omit<Placed, 'data'>;

export const cornersOfSize = ({ width, height }: Size): Point[] => [
  [0, 0],
  [width, 0],
  [width, height],
  [0, height],
];

/** What some pixels show through a window on the map. The rest of it is left clear. */
export function seenThrough(window: Window, source: Placed): Raster {
  const toSource = chained(window.toMap, inverse(source.toMap));
  const shrink = stretchAt(toSource, [window.width / 2, window.height / 2]);
  const box = boxAround(
    cornersOfSize(window).map((corner) => project(toSource, corner)),
    2 * shrink + 2,
  );
  const [left, top] = [clamp(Math.floor(box[0]), 0, source.width - 1), clamp(Math.floor(box[1]), 0, source.height - 1)];
  const [width, height] = [
    clamp(Math.ceil(box[2]) - left, 1, source.width - left),
    clamp(Math.ceil(box[3]) - top, 1, source.height - top),
  ];
  return freeing((keep) => {
    const part = keep(new cv.Mat(height, width, cv.CV_8UC4));
    const bytes = part.data;
    for (let row = 0; row < height; row++) {
      const start = 4 * ((top + row) * source.width + left);
      bytes.set(source.data.subarray(start, start + 4 * width), 4 * row * width);
    }
    // Thin lines would flicker if pixels were skipped.
    const times = shrink > 1.45 && Math.min(width, height) > 2 * shrink ? Math.round(shrink + 0.05) : 1;
    if (times > 1) cv.resize(part, part, new cv.Size(0, 0), 1 / times, 1 / times, cv.INTER_AREA as number);
    const toPart = chained(toSource, [
      1 / times,
      0,
      (0.5 - left) / times - 0.5,
      0,
      1 / times,
      (0.5 - top) / times - 0.5,
      0,
      0,
      1,
    ]);
    const seen = keep(new cv.Mat());
    const size = new cv.Size(window.width, window.height);
    cv.warpPerspective(
      part,
      seen,
      keep(cv.matFromArray(3, 3, cv.CV_64F, [...toPart])),
      size,
      cv.INTER_LINEAR | cv.WARP_INVERSE_MAP,
    );
    return rasterOf(seen);
  });
}

export function halved(source: Placed): Placed {
  const raster = freeing((keep) => {
    const half = keep(new cv.Mat());
    cv.resize(matOf(source, keep), half, new cv.Size(0, 0), 0.5, 0.5, cv.INTER_AREA as number);
    return rasterOf(half);
  });
  return { ...raster, toMap: chained(scaling(2, [0.5, 0.5]), source.toMap) };
}

/** A picture's ground as best it can be told from the picture alone, with all that is narrower than `across` pixels gone. */
export function smoothed(raster: Raster, across: number): Raster {
  return freeing((keep) => {
    const ground = keep(new cv.Mat());
    cv.medianBlur(matOf(raster, keep), ground, 2 * Math.round(across) + 1);
    return rasterOf(ground);
  });
}
