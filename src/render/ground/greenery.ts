import { pathLength, type Point } from '../../geometry/index.ts';
import type { Context } from '../easel.ts';
import { stretch } from '../marks/line.ts';
import { block, circle, fill, FULL_TURN, lines, placed, polar, stroke, trace } from '../pen.ts';
import { linesThrough } from './network.ts';
import { chances, pick } from './noise.ts';
import { SHADOW } from './palette.ts';
import type { Patch, Strewn } from './patch.ts';

export function paintWoods(patch: Patch): void {
  const { context, land } = patch;
  patch.outline(patch.natural(land.cover('woods')), 0.42);
  fill(context, patch.detailed ? `${land.palette.undergrowth}d9` : land.palette.crowns[0][1]);
  const grows = (at: Point) => land.coverAt('woods', at) > 0.47 && land.isClear(at, land.grain * 0.09);
  paintCrowns(patch, patch.strew(0.165, 30, grows), 0.108);
}

export function paintHedges(patch: Patch): void {
  const { context, land } = patch;
  const radius = land.fine ? 0.1 : 0.062;
  const rows = patch
    .tiles('hedge')
    .flatMap((tile) => linesThrough(land.grid, land.tiles('hedge'), tile).map((line, arm) => ({ line, tile, arm })));
  lines(context, ...rows.map(({ line }) => line));
  stroke(context, land.palette.crowns[0][0], patch.width(radius));
  if (!patch.detailed) return;
  const bushes = rows.flatMap(({ line, tile, arm }) => {
    const length = pathLength(line);
    const count = Math.ceil(length / (land.grain * radius * 1.15));
    return Array.from({ length: count }, (_, bush) => {
      const chance = chances(tile, arm * 100 + bush, 31);
      const [on = [0, 0]] = stretch(line, ((bush + 0.5) / count) * length, length);
      return { at: polar(on, chance() * FULL_TURN, land.grain * radius * 0.25), chance };
    });
  });
  paintCrowns(
    patch,
    bushes.filter(({ at }) => land.isClear(at, 0)),
    radius,
  );
}

/** Trees from above, lit from the north-west. */
function paintCrowns(patch: Patch, trees: readonly Strewn[], grains: number): void {
  const { context, land } = patch;
  const sized = trees.map((tree) => ({ ...tree, radius: land.grain * grains * (0.75 + 0.5 * tree.chance()) }));
  for (const { at, radius } of sized) {
    circle(context, [at[0] + radius * 0.35, at[1] + radius * 0.45], radius);
    fill(context, SHADOW);
  }
  for (const { at, radius, chance } of sized) {
    const [dark, plain, light] = pick(land.palette.crowns, chance());
    const turn = chance() * FULL_TURN;
    const layer = (colour: string, lift: number, share: number) => {
      const middle: Point = [at[0] - radius * lift, at[1] - radius * lift];
      if (radius < patch.pixel * 6) circle(context, middle, radius * share);
      else lobes(context, middle, radius * share, turn + lift * 9);
      fill(context, colour);
    };
    layer(dark, 0, 1);
    layer(plain, 0.1, 0.82);
    layer(light, 0.27, 0.44);
  }
}

const LOBES = 7;

function lobes(context: Context, at: Point, radius: number, turn: number): void {
  const step = FULL_TURN / LOBES;
  context.beginPath();
  context.moveTo(...polar(at, turn, radius * 0.86));
  for (let lobe = 1; lobe <= LOBES; lobe++) {
    const angle = turn + lobe * step;
    context.quadraticCurveTo(...polar(at, angle - step / 2, radius * 1.28), ...polar(at, angle, radius * 0.86));
  }
}

/** The lie of every field, a little off the grid. */
const FIELD_TURN = -0.2;
const FURROWS = 7;

/** A patchwork of ploughed plots, cut to the outline of the tiles. */
export function paintFields(patch: Patch): void {
  const { context, land, box } = patch;
  const { crops } = land.palette;
  const field = land.cover('field');
  const cover = patch.sample((x, y) => field.at(x, y));
  patch.outline(cover, 0.5);
  fill(context, crops[0]);
  if (!patch.detailed) return;
  context.save();
  context.clip();
  context.rotate(FIELD_TURN);
  const side = land.grain * (land.fine ? 1.1 : 0.62);
  const middle: Point = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
  const [east, south] = polar([0, 0], Math.atan2(middle[1], middle[0]) - FIELD_TURN, Math.hypot(...middle) / side);
  const reach = ((box[2] - box[0]) * 0.65) / side + 1;
  for (let row = Math.floor(south - reach); row < south + reach; row++) {
    for (let column = Math.floor(east - reach); column < east + reach; column++) {
      const chance = chances(column, row, 32);
      const centre: Point = [(column + 0.5 + (row & 1) * 0.4) * side, (row + 0.5) * side];
      placed(context, centre, chance() < 0.5 ? 0 : Math.PI / 2, side, () => paintPlot(context, pick(crops, chance())));
    }
  }
  context.restore();
  patch.outline(cover, 0.5);
  stroke(context, '#6d70409e', patch.width(0.014));
}

function paintPlot(context: Context, crop: string): void {
  block(context, crop, -0.5, -0.5, 1, 1);
  context.beginPath();
  for (let furrow = 0.5; furrow < FURROWS; furrow++) {
    trace(context, [
      [-0.44, furrow / FURROWS - 0.5],
      [0.44, furrow / FURROWS - 0.5],
    ]);
  }
  stroke(context, '#6b5a2a2e', 0.04);
  context.beginPath();
  context.rect(-0.5, -0.5, 1, 1);
  stroke(context, '#6d704073', 0.025);
}
