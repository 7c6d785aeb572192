import { createCanvas } from '@napi-rs/canvas';
import { pointNamed } from '../../src/geometry/index.ts';
import { scribble } from '../../src/platform/pictures/testing/scribble.ts';
import { painterFor } from '../../src/platform/png.ts';
import { metaCampaign } from '../../src/rulesets/meta-campaign/index.ts';

/** Pixels to the inch. */
export const SCRIBBLE_SCALE = 10;

/**
 * The top left of a side's map, six tiles each way, with a mark for each `[unit, tile, kind]`. With `bare`, there is no map
 * under the marks, so that only taps can place it.
 */
export async function scribbled(view, marks, { bare = false } = {}) {
  const { grid } = view.board;
  const size = 6 * grid.size * SCRIBBLE_SCALE;
  const canvas = createCanvas(size, size);
  const context = canvas.getContext('2d');
  const scene = metaCampaign.scene(view);
  const viewport = { scale: SCRIBBLE_SCALE, origin: [0, 0], width: size, height: size, ratio: 1 };
  if (bare) Object.assign(context, { fillStyle: '#8d9468' }).fillRect(0, 0, size, size);
  else (await painterFor(scene, {})).paint(context, scene, viewport);

  for (const [unit, tile, kind = 'advance'] of marks) {
    const points = [view.units[unit].at, pointNamed(grid, tile)];
    const pixels = points.map((point) => point.map((inches) => inches * SCRIBBLE_SCALE));
    scribble(context, kind, pixels, grid.size * SCRIBBLE_SCALE);
  }
  return canvas.toBuffer('image/png');
}
