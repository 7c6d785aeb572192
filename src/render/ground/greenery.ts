import { pathLength, type Point } from '../../geometry/index.ts';
import type { Context } from '../easel.ts';
import { stretch } from '../marks/line.ts';
import { circle, fill, FULL_TURN, lines, polar, stroke } from '../pen.ts';
import { linesThrough } from './network.ts';
import { chances, noise, pick } from './noise.ts';
import { SHADOW } from './palette.ts';
import type { Patch, Strewn } from './patch.ts';

export function paintWoods(patch: Patch): void {
  const { land } = patch;
  const { grain, palette } = land;
  patch.stain('woods', patch.detailed ? palette.undergrowth : palette.crowns[0][1], 0.9);
  const grows = (at: Point) => {
    const thinning = noise((at[0] * 2.6) / grain, (at[1] * 2.6) / grain, 33);
    return thinning < 0.72 && land.coverAt('woods', at) > 0.47 + 0.16 * thinning && land.isClear(at, grain * 0.09);
  };
  paintCrowns(patch, patch.strew(0.185, 30, grows), 0.112);
}

export function paintHedges(patch: Patch): void {
  const { context, land } = patch;
  const radius = land.fine ? 0.085 : 0.062;
  const rows = patch
    .tiles('hedge')
    .flatMap((tile) => linesThrough(land.grid, land.tiles('hedge'), tile).map((line, arm) => ({ line, tile, arm })));
  lines(
    context,
    rows.map(({ line }) => line),
  );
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
