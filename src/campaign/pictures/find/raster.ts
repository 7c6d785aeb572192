import type { Box, Point } from '../../../geometry/index.ts';

export interface Size {
  width: number;
  height: number;
}

/** Four bytes to a pixel, row after row. A pixel that is not opaque is outside the picture. */
export interface Raster extends Size {
  data: Uint8Array;
}

/** A part of the map, squared up. Lengths on it are judged against `tile`, the pixels across one. */
export interface MapPatch extends Size {
  tile: number;
}

export const pointOf = ({ width }: Size, pixel: number): Point => [pixel % width, Math.floor(pixel / width)];

/** -1 off the edge, where every array has nothing. */
export function pixelAt({ width, height }: Size, x: number, y: number): number {
  const [column, row] = [Math.round(x), Math.round(y)];
  return column < 0 || row < 0 || column >= width || row >= height ? -1 : row * width + column;
}

export function lightnessAt({ data }: Raster, pixel: number): number {
  return 0.3 * (data[4 * pixel] ?? 0) + 0.59 * (data[4 * pixel + 1] ?? 0) + 0.11 * (data[4 * pixel + 2] ?? 0);
}

export function pixelsNear(size: Size, [x, y]: Point, radius: number): number[] {
  const pixels = [];
  for (let row = Math.max(0, Math.ceil(y - radius)); row <= Math.min(size.height - 1, y + radius); row++) {
    const half = Math.sqrt(Math.max(0, radius * radius - (row - y) ** 2));
    for (let column = Math.max(0, Math.ceil(x - half)); column <= Math.min(size.width - 1, x + half); column++)
      pixels.push(row * size.width + column);
  }
  return pixels;
}

export function boxOf({ width }: Size, pixels: readonly number[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const pixel of pixels) {
    left = Math.min(left, pixel % width);
    right = Math.max(right, pixel % width);
    top = Math.min(top, Math.floor(pixel / width));
    bottom = Math.max(bottom, Math.floor(pixel / width));
  }
  return [left, top, right, bottom];
}

export function middleOf(points: readonly Point[]): Point {
  let [east, south] = [0, 0];
  for (const [x, y] of points) [east, south] = [east + x, south + y];
  return [east / points.length, south / points.length];
}

export const shareOf = <Item>(items: readonly Item[], holds: (item: Item) => boolean): number =>
  items.filter(holds).length / (items.length || 1);

/** Some pixels, parted into those that touch. */
export function connected({ width }: Size, pixels: Iterable<number>): number[][] {
  const left = new Set(pixels);
  const steps = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const parts = [];
  for (const first of left) {
    left.delete(first);
    const part = [first];
    for (const pixel of part) {
      for (const step of steps) {
        const wraps = Math.abs(((pixel + step) % width) - (pixel % width)) > 1;
        if (!wraps && left.delete(pixel + step)) part.push(pixel + step);
      }
    }
    parts.push(part);
  }
  return parts;
}

/** For each pixel, whether more than a share of the square around it is set. */
export function crowded({ width, height }: Size, mask: Uint8Array, radius: number, share: number): Uint8Array {
  const reach = Math.max(1, Math.round(radius));
  const columns = new Int32Array(width);
  const result = new Uint8Array(mask.length);
  for (let y = -reach; y < height; y++) {
    if (y + reach < height)
      for (let x = 0; x < width; x++) columns[x] = (columns[x] ?? 0) + (mask[(y + reach) * width + x] ?? 0);
    if (y > reach)
      for (let x = 0; x < width; x++) columns[x] = (columns[x] ?? 0) - (mask[(y - reach - 1) * width + x] ?? 0);
    if (y < 0) continue;
    const rows = Math.min(height - 1, y + reach) - Math.max(0, y - reach) + 1;
    for (let x = -reach, count = 0; x < width; x++) {
      if (x + reach < width) count += columns[x + reach] ?? 0;
      if (x > reach) count -= columns[x - reach - 1] ?? 0;
      const area = rows * (Math.min(width - 1, x + reach) - Math.max(0, x - reach) + 1);
      if (x >= 0 && count > share * area) result[y * width + x] = 1;
    }
  }
  return result;
}
