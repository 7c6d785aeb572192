import { centreOf, cornersOf, shift, type Point } from '../../geometry/index.ts';
import type { Context } from '../easel.ts';
import { outerEdges } from '../outline.ts';
import { block, fill, lines, placed, polygons, stroke } from '../pen.ts';
import { chances, noise, pick, type Samples } from './noise.ts';
import { SHADOW, type Palette } from './palette.ts';
import { blend, type Patch } from './patch.ts';

export function paintYards(patch: Patch): void {
  const { yard, roofs } = patch.land.palette;
  patch.stain('town', patch.detailed ? yard : roofs[0][1], 0.9);
}

export function paintHouses(patch: Patch): void {
  const { context, land } = patch;
  const { grain, palette } = land;
  const gap = land.fine ? 0.42 : 0.2;
  const fits = (at: Point) => land.coverAt('town', at) > 0.48 && land.isClear(at, grain * gap * 0.3);
  for (const { at, chance } of patch.strew(gap, 40, fits, 0.3)) {
    if (chance() < 0.1) continue;
    const roof = pick(palette.roofs, chance() ** 1.5);
    const size: Point = [0.62 + 0.3 * chance(), 0.44 + 0.14 * chance()];
    // Turned this way, a roof's first slope always faces the sun.
    const angle = 0.3 * noise(at[0] / grain, at[1] / grain, 41) - (chance() < 0.45 ? Math.PI / 2 : 0);
    paintHouse(context, { at, angle, scale: grain * gap, size, roof });
  }
}

interface House {
  at: Point;
  angle: number;
  scale: number;
  size: Point;
  roof: Palette['roofs'][number];
}

function paintHouse(
  context: Context,
  { at, angle, scale, size: [length, width], roof: [dark, plain, light] }: House,
): void {
  const walls = (colour: string) => block(context, colour, -length / 2, -width / 2, length, width);
  placed(context, [at[0] + scale * 0.09, at[1] + scale * 0.11], angle, scale, () => walls(SHADOW));
  placed(context, at, angle, scale, () => {
    walls(plain);
    block(context, light, -length / 2, -width / 2, length, width / 2);
    context.beginPath();
    context.rect(-length / 2, -width / 2, length, width);
    stroke(context, dark, 0.045);
  });
}

/** Round a yard, in tiles from its middle: each hall's place, whether it runs north to south, and its length. */
// prettier-ignore
const HALLS: [at: Point, upright: boolean, length: number][] = [
  [[-0.07, -0.27], false, 1.5], [[0.28, -0.05], true, 1.3], [[0.07, 0.27], false, 1.5], [[-0.28, 0.05], true, 1.3],
];

/** Where a tile could hold a village, a building is a walled compound of great halls, and not one flat roof. */
export function paintCompounds(patch: Patch): void {
  const { context, land } = patch;
  const { grid, palette } = land;
  const tiles = patch.tiles('building');
  polygons(
    context,
    tiles.map((tile) => cornersOf(grid, tile)),
  );
  fill(context, palette.yard);
  lines(context, outerEdges(grid, tiles, land.tiles('building')));
  stroke(context, palette.building[0], patch.width(0.05));
  stroke(context, palette.building[2], patch.width(0.025));
  for (const tile of tiles) {
    const chance = chances(tile, 0, 43);
    for (const [place, upright, length] of HALLS) {
      const at = shift(centreOf(grid, tile), place, grid.size);
      const size: Point = [length - 0.4 * chance(), 0.62 + 0.15 * chance()];
      const roof = pick(palette.roofs, chance());
      paintHouse(context, { at, angle: upright ? -Math.PI / 2 : 0, scale: grid.size * 0.28, size, roof });
    }
  }
}

function traceRoads(patch: Patch): void {
  lines(
    patch.context,
    patch.tiles('road').flatMap((tile) => patch.land.roadsThrough(tile)),
  );
}

/** A road does not wander, but its edges are worn. */
function roadCover(patch: Patch): Samples {
  const still = patch.waves([]);
  const wear = patch.waves([{ weight: 0.08, frequency: [1.6, 1.6], salt: 42, mirrored: false }], 1);
  return blend(patch.land.cover('road').over(patch.mesh, still, still), wear, (cover, worn) => cover * worn);
}

/** On big tiles a road is a line through them; where a tile is one figure, the tiles are its surface. */
export function paintRoads(patch: Patch): void {
  const { context, land } = patch;
  const { edge, surface } = land.palette.road;
  if (land.fine) {
    const cover = roadCover(patch);
    patch.outline(cover, 0.42);
    fill(context, surface);
    stroke(context, `${edge}99`, patch.width(0.014));
    fill(context, `${edge}26`);
    patch.outline(cover, 0.75);
    fill(context, `${surface}80`);
    return;
  }
  traceRoads(patch);
  stroke(context, `${edge}24`, patch.width(land.roadWidth + 0.09));
  stroke(context, edge, patch.width(land.roadWidth + 0.027));
  stroke(context, surface, patch.width(land.roadWidth));
  if (land.roadWidth < 0.3) return;
  // Wheel ruts.
  stroke(context, `${edge}38`, patch.width(land.roadWidth * 0.62));
  stroke(context, surface, patch.width(land.roadWidth * 0.36));
}

/** On big tiles a road shows only faintly through water, so that a fallen bridge leaves a gap. On small ones it is a causeway. */
export function paintFords(patch: Patch): void {
  const { context, land } = patch;
  if (patch.tiles('water').length === 0) return;
  context.save();
  patch.outline(patch.natural(land.cover('water')), 0.25);
  context.clip();
  if (land.fine) {
    patch.outline(roadCover(patch), 0.42);
    stroke(context, land.palette.stone[0], patch.width(0.11));
    stroke(context, land.palette.stone[2], patch.width(0.07));
    paintRoads(patch);
  } else {
    traceRoads(patch);
    stroke(context, `${land.palette.road.surface}38`, patch.width(land.roadWidth));
  }
  context.restore();
}
