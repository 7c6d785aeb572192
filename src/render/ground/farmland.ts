import { cornersOf, type Point } from '../../geometry/index.ts';
import type { Context } from '../easel.ts';
import { block, placed, polygons, stroke, trace } from '../pen.ts';
import { chances, pick } from './noise.ts';
import type { Patch } from './patch.ts';

const FURROWS = 8;

/** A patchwork of ploughed plots, each whole. On big tiles they lie a little off the grid. */
export function paintFields(patch: Patch): void {
  const { context, land, box } = patch;
  const { crops } = land.palette;
  if (!patch.detailed) {
    patch.stain('field', crops[0], 1);
    return;
  }
  const [turn, side] = land.fine ? [0, land.grid.size * 3] : [-0.16, land.grain * 0.46];
  const turned = ([x, y]: Point, angle: number): Point => [
    x * Math.cos(angle) - y * Math.sin(angle),
    x * Math.sin(angle) + y * Math.cos(angle),
  ];
  const [east, south] = turned([(box[0] + box[2]) / 2 / side, (box[1] + box[3]) / 2 / side], -turn);
  const reach = (Math.max(box[2] - box[0], box[3] - box[1]) * 0.6) / side + 2;
  context.save();
  if (land.fine) {
    polygons(
      context,
      patch.tiles('field').map((tile) => cornersOf(land.grid, tile)),
    );
    stroke(context, '#7f8752', patch.width(0.03));
    context.clip();
  }
  for (let row = Math.floor(south - reach); row < south + reach; row++) {
    for (let column = Math.floor(east - reach); column < east + reach; column++) {
      const centre = turned([(column + 0.5 + (row & 1) * 0.35) * side, (row + 0.5) * side], turn);
      if (!land.fine && land.coverAt('field', centre) < 0.48) continue;
      const chance = chances(column, row, 32);
      placed(context, centre, turn + (chance() < 0.5 ? 0 : Math.PI / 2), side, () =>
        paintPlot(context, pick(crops, chance())),
      );
    }
  }
  context.restore();
}

function paintPlot(context: Context, crop: string): void {
  block(context, crop, -0.5, -0.5, 1, 1);
  context.beginPath();
  for (let furrow = 0.5; furrow < FURROWS; furrow++) {
    trace(context, [
      [-0.43, furrow / FURROWS - 0.5],
      [0.43, furrow / FURROWS - 0.5],
    ]);
  }
  stroke(context, '#6b5a2a29', 0.035);
  context.beginPath();
  context.rect(-0.5, -0.5, 1, 1);
  stroke(context, '#77804f99', 0.025);
}
