import { createRequire } from 'node:module';
import type * as OpenCv from '@techstark/opencv-js';
import type { Raster } from '../../campaign/pictures/find/raster.ts';

export type Mat = OpenCv.Mat;

/** Its WebAssembly is inside its script, so nothing is fetched. */
export const cv = createRequire(import.meta.url)('@techstark/opencv-js') as typeof OpenCv;

// The module has a `then` that resolves to itself, so awaiting it would never end.
await new Promise<void>((resolve) => {
  (cv as unknown as { then(ready: () => void): void }).then(() => resolve());
});

/** Hands something of OpenCV's over to be freed. */
export type Keep = <Thing extends { delete(): void }>(thing: Thing) => Thing;

/** OpenCV's memory is not collected, so all that some work keeps is freed when it ends. */
export function freeing<Result>(work: (keep: Keep) => Result): Result {
  const kept: { delete(): void }[] = [];
  try {
    return work((thing) => (kept.push(thing), thing));
  } finally {
    for (const thing of kept) thing.delete();
  }
}

export function matOf({ width, height, data }: Raster, keep: Keep): Mat {
  const mat = keep(new cv.Mat(height, width, cv.CV_8UC4));
  mat.data.set(data);
  return mat;
}

export function greyOf(raster: Raster, keep: Keep): Mat {
  const grey = keep(new cv.Mat());
  freeing((briefly) => cv.cvtColor(matOf(raster, briefly), grey, cv.COLOR_RGBA2GRAY as number));
  return grey;
}

export const rasterOf = (mat: Mat): Raster => ({ width: mat.cols, height: mat.rows, data: mat.data.slice() });
