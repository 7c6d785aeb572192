import type { Pen } from './pens.ts';
import { boxOf, connected, crowded, pixelAt, pointOf, type Raster, type MapPatch } from './raster.ts';

/** Where the map cannot be seen: beyond the picture's edge, or under a frame or anything else too broad to be a stroke. */
export function hiddenIn(sheet: MapPatch, { data: seen }: Raster, { data: own }: Raster): Uint8Array {
  const lost = new Uint8Array(sheet.width * sheet.height);
  for (let at = 0; at < seen.length; at += 4) {
    let gap = 0;
    for (let channel = at; channel < at + 4; channel++) gap += Math.abs((seen[channel] ?? 0) - (own[channel] ?? 0));
    if (gap > 45) lost[at >> 2] = 1;
  }
  const radius = 0.36 * sheet.tile;
  const hidden = crowded(sheet, withoutIslands(sheet, crowded(sheet, lost, radius, 0.9)), radius - 1, 0);
  for (let pixel = 0; pixel < lost.length; pixel++) if (seen[4 * pixel + 3] !== 255) hidden[pixel] = 1;
  return hidden;
}

/** A heap of the GM's tokens is as broad as a frame, but is small and does not reach the edge. */
function withoutIslands({ width, height, tile }: MapPatch, mask: Uint8Array): Uint8Array {
  const step = Math.ceil(tile / 12);
  const coarse = { width: Math.ceil(width / step), height: Math.ceil(height / step) };
  const cells = new Set<number>();
  const cellOf = (pixel: number) =>
    Math.floor(pixel / width / step) * coarse.width + Math.floor((pixel % width) / step);
  for (let pixel = 0; pixel < mask.length; pixel++)
    if (mask[pixel] && (!mask[pixel - 1] || pixel % step === 0)) cells.add(cellOf(pixel));
  for (const part of connected(coarse, cells)) {
    const [left, top, right, bottom] = boxOf(coarse, part);
    if (
      Math.min(left, top, coarse.width - 1 - right, coarse.height - 1 - bottom) < 2 ||
      part.length * step ** 2 > tile ** 2
    )
      continue;
    for (let y = top * step; y < (bottom + 1) * step; y++)
      mask.fill(0, y * width + left * step, y * width + (right + 2) * step);
  }
  return mask;
}

/** Rubs out what is left of a frame: long pieces of ink that lie along what is hidden. */
export function rubOutFrame(sheet: MapPatch, hidden: Uint8Array, pens: readonly Pen[]): void {
  const isAtEdge = (pixel: number) => {
    const [x, y] = pointOf(sheet, pixel);
    return [
      pixelAt(sheet, x - 3, y),
      pixelAt(sheet, x + 3, y),
      pixelAt(sheet, x, y - 3),
      pixelAt(sheet, x, y + 3),
    ].some((near) => hidden[near] !== 0);
  };
  for (const { pixels } of pens) {
    for (const piece of connected(sheet, pixels))
      if (piece.filter(isAtEdge).length > 1.2 * sheet.tile) for (const pixel of piece) pixels.delete(pixel);
  }
}
