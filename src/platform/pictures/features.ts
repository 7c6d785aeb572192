import type { Raster } from '../../campaign/pictures/find/raster.ts';
import type { Features } from '../../campaign/pictures/place/matches.ts';
import type { Point } from '../../geometry/index.ts';
import { cv, freeing, greyOf, type Keep, type Mat } from './opencv.ts';

/** The library's types leave this method out. */
type Describer = InstanceType<typeof cv.ORB> & { compute(grey: Mat, corners: unknown, bits: Mat): void };

/** Pixels from a corner that its look is taken from. */
const PATCH = 16;

/** Corners that are spread over a picture, so that faint ground has its share beside bold lettering. */
export function cornersOf(grey: Mat, most: number, apart: number, keep: Keep): Point[] {
  const corners = keep(new cv.Mat());
  cv.goodFeaturesToTrack(grey, corners, most, 0.001, apart, keep(new cv.Mat()), 3);
  return pointsIn(corners);
}

export function pointsIn({ rows, data32F: numbers }: Mat): Point[] {
  return Array.from({ length: rows }, (_, index) => [numbers[2 * index] ?? 0, numbers[2 * index + 1] ?? 0]);
}

/**
 * A picture's features at each of some sizes, as shares of its own. They are taken upright: a picture is only ever tilted a
 * little, and a map has many things that are each other's turned copies.
 */
export function featuresOf(raster: Raster, shares: readonly number[], most: number, apart: number): Features {
  const places: number[] = [];
  const looks: number[] = [];
  freeing((outer) => {
    const whole = greyOf(raster, outer);
    const orb = outer(new cv.ORB(most, 1.2, 1, PATCH) as Describer);
    for (const share of shares) {
      const [width, height] = [Math.round(raster.width * share), Math.round(raster.height * share)];
      if (Math.min(width, height) <= 3 * PATCH) continue;
      freeing((keep) => {
        const [grey, bits, corners] = [keep(new cv.Mat()), keep(new cv.Mat()), keep(new cv.KeyPointVector())];
        cv.resize(
          whole,
          grey,
          new cv.Size(width, height),
          0,
          0,
          (share < 1 ? cv.INTER_AREA : cv.INTER_LINEAR) as number,
        );
        for (const [x, y] of cornersOf(
          grey,
          Math.round(Math.min(most, (width * height) / (1.7 * apart) ** 2)),
          apart,
          keep,
        ))
          corners.push_back({ pt: { x, y }, size: 31, angle: 0, response: 1, octave: 0, class_id: -1 });
        orb.compute(grey, corners, bits);
        for (let index = 0; index < corners.size(); index++) {
          const { x, y } = (corners.get(index) as { pt: { x: number; y: number } }).pt;
          places.push(((x + 0.5) * raster.width) / width - 0.5, ((y + 0.5) * raster.height) / height - 0.5, 1 / share);
        }
        for (const word of bits.rows > 0 ? new Int32Array(bits.data.slice().buffer) : []) looks.push(word);
      });
    }
  });
  return { places: Float32Array.from(places), looks: Int32Array.from(looks) };
}
