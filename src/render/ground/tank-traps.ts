import { centreOf, shift, type Point } from '../../geometry/index.ts';
import { FULL_TURN, lines, placed, polar, stroke } from '../pen.ts';
import { chances } from './noise.ts';
import { SHADOW } from './palette.ts';
import type { Patch } from './patch.ts';

/** Towards the corners of the tile, so that they still show round a token. */
const HEDGEHOGS: Point[] = [
  [-0.3, -0.3],
  [0.3, -0.3],
  [0, 0],
  [-0.3, 0.3],
  [0.3, 0.3],
];

const girdersAt = (centre: Point) =>
  [0, 1, 2].map((girder) => [-0.5, 0.5].map((end) => polar(centre, (girder * FULL_TURN) / 6, end)));

/** Each is three steel girders, crossed. */
export function paintTankTraps(patch: Patch): void {
  const { context, land } = patch;
  const { grid, fine } = land;
  for (const tile of patch.tiles('tank-traps')) {
    const chance = chances(tile, 0, 54);
    for (const place of fine ? [[0, 0] as const] : HEDGEHOGS) {
      const at = shift(centreOf(grid, tile), place, grid.size);
      placed(context, at, chance() - 0.5, grid.size * (fine ? 0.9 : 0.3), () => {
        lines(context, girdersAt([0.08, 0.1]));
        stroke(context, SHADOW, 0.2);
        lines(context, girdersAt([0, 0]));
        stroke(context, '#24272b', 0.2);
        stroke(context, '#a8744e', 0.09);
      });
    }
  }
}
