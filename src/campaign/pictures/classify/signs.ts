import { distance, shift, type Point } from '../../../geometry/index.ts';
import { pixelAt, pixelsNear, pointOf, type MapPatch } from '../find/raster.ts';
import type { Cross } from './crosses.ts';

/** In tiles: the length of a sign, and how far it may be from its X. */
const LENGTH = { least: 0.28, most: 1 };
const REACH = 0.5;
const SLANTS = [-0.2, -0.1, 0, 0.1, 0.2].map((turn): Point => [Math.sin(turn), Math.cos(turn)]);

/** Which way a short upright arrow beside an X points. It is found by its shaft, so a line may run through it. */
export function signBeside(sheet: MapPatch, ink: ReadonlySet<number>, { middle, radius }: Cross): Cross['sign'] {
  const endOf = (from: Point, way: Point, sign: number) => {
    let far = 0;
    while (ink.has(pixelAt(sheet, ...shift(from, way, sign * (far + 1))))) far++;
    return shift(from, way, sign * far);
  };
  const [shaft] = pixelsNear(sheet, middle, radius + REACH * sheet.tile)
    .filter((pixel) => ink.has(pixel))
    .map((pixel) => pointOf(sheet, pixel))
    .filter(([x, y]) => Math.abs(x - middle[0]) > 0.8 * radius && Math.abs(y - middle[1]) < radius)
    .flatMap((point) => SLANTS.map((way) => ({ way, top: endOf(point, way, -1), foot: endOf(point, way, 1) })))
    .map((run) => ({ ...run, length: distance(run.top, run.foot) }))
    .sort((a, b) => b.length - a.length);
  if (!shaft || shaft.length < LENGTH.least * sheet.tile || shaft.length > LENGTH.most * sheet.tile) return undefined;
  const { way, top, foot, length } = shaft;
  const [above = 0, below = 0] = [shift(top, way, 0.17 * length), shift(foot, way, -0.17 * length)].map(
    (near) => pixelsNear(sheet, near, 0.2 * length).filter((pixel) => ink.has(pixel)).length,
  );
  return above > 1.4 * below ? 'up' : below > 1.4 * above ? 'down' : undefined;
}
