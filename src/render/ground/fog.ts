import { clamp } from '../../geometry/clamp.ts';
import { extent, type Grid, type Tile } from '../../geometry/index.ts';
import { blank, toPixels, type Easel } from '../easel.ts';
import type { Stage } from '../stage.ts';
import { Field } from './field.ts';

const FOG = { red: 24, green: 31, blue: 46 };
const THICKNESS = 0.38;

const veils = new WeakMap<readonly Tile[], HTMLCanvasElement>();

/** Dims the tiles that are not seen, with a soft edge. */
export function paintFog({ easel, context, viewport, scene: { seenTiles, board } }: Stage): void {
  if (!seenTiles) return;
  const veil = veils.get(seenTiles) ?? veilFor(easel, board.grid, seenTiles);
  veils.set(seenTiles, veil);
  const [width, height] = extent(board.grid);
  context.drawImage(veil, ...toPixels(viewport, [0, 0]), width * viewport.scale, height * viewport.scale);
}

/** A side's maps of one round are scenes of their own, nearly all with the same fog. */
let last: { key: string; veil: HTMLCanvasElement } | undefined;

function veilFor(easel: Easel, grid: Grid, seenTiles: readonly Tile[]): HTMLCanvasElement {
  const key = JSON.stringify([grid, seenTiles]);
  if (last?.key !== key) last = { key, veil: drawVeil(easel, grid, seenTiles) };
  return last.veil;
}

/** A small picture of the fog, to be stretched over the map. */
function drawVeil(easel: Easel, grid: Grid, seenTiles: readonly Tile[]): HTMLCanvasElement {
  const seen = new Field(grid, new Set(seenTiles)).blur(grid.size * 0.14);
  const [width, height] = extent(grid);
  const fineness = clamp(1000 / Math.max(grid.columns, grid.rows), 2, 10) / grid.size;
  const context = blank(easel, width * fineness, height * fineness);
  const image = context.createImageData(context.canvas.width, context.canvas.height);
  // A native canvas works these out each time that they are read.
  const { data, width: columns, height: rows } = image;
  for (let row = 0, to = 0; row < rows; row++) {
    const y = ((row + 0.5) / rows) * height;
    for (let column = 0; column < columns; column++) {
      data[to++] = FOG.red;
      data[to++] = FOG.green;
      data[to++] = FOG.blue;
      data[to++] = 255 * THICKNESS * (1 - seen.at(((column + 0.5) / columns) * width, y));
    }
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}
