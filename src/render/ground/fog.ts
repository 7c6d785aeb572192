import { clamp } from '../../geometry/clamp.ts';
import { extent, type Grid, type Tile } from '../../geometry/index.ts';
import { blank, toPixels, type Easel } from '../easel.ts';
import type { Stage } from '../stage.ts';
import { Field } from './field.ts';

const FOG = [24, 31, 46];
const THICKNESS = 0.38;

const veils = new WeakMap<readonly Tile[], HTMLCanvasElement>();

/** Dims the tiles that are not seen, with a soft edge. */
export function paintFog({ easel, context, viewport, scene: { seenTiles, board } }: Stage): void {
  if (!seenTiles) return;
  const veil = veils.get(seenTiles) ?? drawVeil(easel, board.grid, seenTiles);
  veils.set(seenTiles, veil);
  const [width, height] = extent(board.grid);
  context.drawImage(veil, ...toPixels(viewport, [0, 0]), width * viewport.scale, height * viewport.scale);
}

/** A small picture of the fog, to be stretched over the map. */
function drawVeil(easel: Easel, grid: Grid, seenTiles: readonly Tile[]): HTMLCanvasElement {
  const seen = new Field(grid, new Set(seenTiles)).blur(grid.size * 0.14);
  const [width, height] = extent(grid);
  const fineness = clamp(1000 / Math.max(grid.columns, grid.rows), 2, 10) / grid.size;
  const context = blank(easel, width * fineness, height * fineness);
  const image = context.createImageData(context.canvas.width, context.canvas.height);
  for (let index = 0; index < image.width * image.height; index++) {
    const x = (((index % image.width) + 0.5) / image.width) * width;
    const y = ((Math.floor(index / image.width) + 0.5) / image.height) * height;
    image.data.set(FOG, 4 * index);
    image.data[4 * index + 3] = 255 * THICKNESS * (1 - seen.at(x, y));
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}
