import { clamp } from '../../geometry/clamp.ts';
import { centreOf, type Point } from '../../geometry/index.ts';
import { block, fill, FULL_TURN, polar, polygons, rgbOf, stroke, trace } from '../pen.ts';
import { chances, noise, ripple, type Samples } from './noise.ts';
import { SHADOW } from './palette.ts';
import { blend, type Patch, type Strewn } from './patch.ts';

export function paintSoil(patch: Patch): void {
  const { context, land, box } = patch;
  const { grain, palette } = land;
  block(context, palette.soil[0], box[0], box[1], box[2] - box[0], box[3] - box[1]);
  const breadth = Math.max(grain * 2.2, patch.pixel * 60);
  const mottle = ripple(0.5, [1 / breadth, 1 / breadth], 5);
  const flecks = patch.detailed ? ripple(0.13, land.perGrain(4), 6) : [];
  patch.wash(rgbOf(palette.soil[1]), patch.waves([...mottle, ...flecks], 0.5));
  const grassy = ([x, y]: Point) => noise(x / grain, y / grain, 7) > 0.25;
  paintTufts(patch, patch.strew(0.27, 8, grassy), 0.035, palette.tuft);
}

/** Three blades from each point. */
export function paintTufts(patch: Patch, tufts: readonly Strewn[], grains: number, colour: string): void {
  const { context, land } = patch;
  context.beginPath();
  for (const { at, chance } of tufts) {
    const height = land.grain * grains * (0.8 + 0.5 * chance());
    for (const lean of [-1, 0, 1]) {
      const root: Point = [at[0] + lean * height * 0.3, at[1]];
      trace(context, [root, polar(root, lean * 0.5 - Math.PI / 2, height * (lean ? 0.8 : 1))]);
    }
  }
  stroke(context, colour, patch.width(0.009));
}

/** Lights slopes from the north-west. Heights are in grains. */
function shade(patch: Patch, heights: Samples, strength: number): void {
  const { columns, step } = patch.mesh;
  const gain = (patch.land.grain / (2 * step)) * strength;
  patch.wash([255, 252, 232], slopesOf(heights, columns, gain * 1.15, 0.6));
  patch.wash([48, 42, 44], slopesOf(heights, columns, -gain, 0.5));
}

/** The rise to the south-east across each sample, times a gain and up to a limit. */
function slopesOf(heights: Samples, columns: number, gain: number, most: number): Samples {
  const slopes = new Float32Array(heights.length);
  for (let index = columns + 1; index < heights.length - columns - 1; index++) {
    const rise = (heights[index + columns + 1] ?? 0) - (heights[index - columns - 1] ?? 0);
    slopes[index] = clamp(rise * gain, 0, most);
  }
  return slopes;
}

/** Hills rise from their outline inwards, and are uneven. */
function heightsOf(patch: Patch): Samples {
  const { land } = patch;
  const heights = patch.natural(land.depth('hill'));
  const cover = patch.natural(land.cover('hill'));
  const knolls = patch.waves(ripple(0.42, land.perGrain(1.3), 9));
  for (let index = 0; index < heights.length; index++) {
    const depth = Math.max((heights[index] ?? 0) / land.grain, (cover[index] ?? 0) * (land.fine ? 0.22 : 0.2));
    heights[index] = depth + Math.min(depth, 0.5) * (knolls[index] ?? 0);
  }
  return heights;
}

const CONTOURS = [0.14, 0.25, 0.37, 0.5, 0.64, 0.8, 1, 1.25, 1.5, 1.8, 2.2];

export function paintHills(patch: Patch): void {
  const { context, land } = patch;
  const { palette } = land;
  const heights = heightsOf(patch);
  CONTOURS.forEach((level, index) => {
    patch.outline(heights, land.fine ? level - 0.06 : level);
    fill(context, palette.hill);
    if (patch.detailed || index === 0) stroke(context, palette.contour, patch.width(index % 4 === 0 ? 0.014 : 0.007));
  });
  shade(patch, heights, 0.25);
}

export function paintRough(patch: Patch): void {
  const { land } = patch;
  patch.stain('rough', land.palette.rough, 0.5);
  const within = (at: Point) => land.coverAt('rough', at) > 0.5;
  paintTufts(patch, patch.strew(0.2, 10, within), 0.045, `${land.palette.stone[0]}b3`);
  for (const { at, chance } of patch.strew(0.15, 11, within)) {
    if (chance() < 0.6) paintStone(patch, at, land.grain * (0.016 + 0.045 * chance() ** 2.5), chance);
  }
}

export function paintCliffs(patch: Patch): void {
  const { context, land } = patch;
  const { grain, palette } = land;
  const crags = patch.waves([{ weight: 0.09, frequency: land.perGrain(7), salt: 12, mirrored: false }]);
  const jagged = blend(patch.natural(land.cover('cliff')), crags, (cover, crag) => cover + crag);
  patch.outline(jagged, 0.3);
  fill(context, `${palette.stone[1]}59`);
  patch.outline(jagged, 0.47);
  fill(context, palette.stone[1]);
  stroke(context, palette.stone[0], patch.width(0.02));
  for (const { at, chance } of patch.strew(0.26, 13, (at) => land.coverAt('cliff', at) > 0.52)) {
    paintStone(patch, at, grain * land.coverAt('cliff', at) * (0.17 + 0.15 * chance()), chance);
  }
}

/** A boulder on each tile, with smaller ones at its foot. */
export function paintRocks(patch: Patch): void {
  const { grid, fine } = patch.land;
  for (const tile of patch.tiles('rock')) {
    const chance = chances(tile, 0, 14);
    const centre = centreOf(grid, tile);
    const shaken = fine ? polar(centre, chance() * FULL_TURN, grid.size * 0.2) : centre;
    paintStone(patch, shaken, grid.size * (fine ? 0.5 + 0.35 * chance() : 0.47), chance);
    for (let count = 0; count < (fine ? 1 : 4); count++) {
      const angle = chance() * FULL_TURN;
      paintStone(patch, polar(centre, angle, grid.size * 0.36), grid.size * (0.1 + 0.1 * chance()), chance);
    }
  }
}

/** A faceted stone, lit from the north-west. */
function paintStone(patch: Patch, at: Point, radius: number, chance: () => number): void {
  const { context } = patch;
  const [dark, plain, light] = patch.land.palette.stone;
  const turn = chance() * FULL_TURN;
  const angles = Array.from({ length: 7 }, (_, corner) => turn + ((corner + chance() * 0.6) / 7) * FULL_TURN);
  const corners = angles.map((angle) => polar(at, angle, radius * (0.78 + 0.22 * chance())));
  const peak = polar(at, chance() * FULL_TURN, radius * 0.25);
  polygons(context, [corners.map(([x, y]) => [x + radius * 0.2, y + radius * 0.26])]);
  fill(context, SHADOW);
  polygons(context, [corners]);
  fill(context, plain);
  corners.forEach((corner, index) => {
    const sunward = -Math.cos((angles[index] ?? 0) + 0.45 - Math.PI / 4);
    context.globalAlpha = Math.abs(sunward);
    polygons(context, [[peak, corner, corners[(index + 1) % corners.length] ?? corner]]);
    fill(context, sunward > 0 ? light : dark);
  });
  context.globalAlpha = 1;
  polygons(context, [corners]);
  stroke(context, dark, Math.max(radius * 0.04, patch.pixel * 0.6));
}
