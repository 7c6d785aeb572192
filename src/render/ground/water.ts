import type { Point } from '../../geometry/index.ts';
import { fill, stroke, trace } from '../pen.ts';
import { ripple } from './noise.ts';
import { blend, type Patch } from './patch.ts';
import { paintTufts } from './relief.ts';

export function paintWater(patch: Patch): void {
  const { context, land } = patch;
  const { water } = land.palette;
  const cover = patch.natural(land.cover('water'));
  // On big tiles a river keeps a little inside them, to leave room for its banks.
  const shore = land.fine || !patch.detailed ? 0.42 : 0.58;
  patch.outline(cover, shore - 0.13);
  fill(context, water.bank);
  patch.outline(cover, shore);
  fill(context, water.shallows);
  stroke(context, water.edge, patch.width(0.014));
  for (const level of [0.11, 0.2, 0.29]) {
    patch.outline(cover, shore + level);
    fill(context, water.deep);
  }
  const length = land.grain * 0.05;
  context.beginPath();
  for (const {
    at: [x, y],
  } of patch.strew(0.42, 20, (at) => land.coverAt('water', at) > 0.82)) {
    context.moveTo(x - 2 * length, y);
    context.bezierCurveTo(x - length / 2, y - length, x + length / 2, y + length, x + 2 * length, y);
  }
  stroke(context, water.glint, patch.width(0.009));
}

export function paintMarsh(patch: Patch): void {
  const { context, land } = patch;
  const { grain, palette } = land;
  patch.stain('marsh', palette.marsh, 0.6);
  const pools = patch.waves(ripple(0.4, land.perGrain(3.4, 6), 21), 0.6);
  const wetness = blend(patch.natural(land.cover('marsh')), pools, (cover, pool) => Math.min(1, cover * 1.3) * pool);
  patch.outline(wetness, 0.7);
  fill(context, palette.water.shallows);
  stroke(context, `${palette.water.edge}80`, patch.width(0.007));
  const reeds = patch.strew(0.23, 22, (at) => land.coverAt('marsh', at) > 0.52);
  paintTufts(patch, reeds, 0.07, palette.reed);
  context.beginPath();
  for (const { at } of reeds)
    trace(
      context,
      [-0.06, 0.06].map((east): Point => [at[0] + east * grain, at[1] + grain * 0.012]),
    );
  stroke(context, palette.reed, patch.width(0.007));
}
