import { between, centreOf, cornersOf, shift, type Point, type Tile } from '../../geometry/index.ts';
import type { TerrainLook } from '../../kernel/index.ts';
import type { Context } from '../easel.ts';
import { outerEdges } from '../outline.ts';
import { block, circle, fill, lines, placed, polygons, stroke } from '../pen.ts';
import { linksOf } from './network.ts';
import { chances, hash } from './noise.ts';
import { SHADOW } from './palette.ts';
import type { Patch } from './patch.ts';

const shapesOf = ({ land }: Patch, tiles: readonly Tile[]) => tiles.map((tile) => cornersOf(land.grid, tile));
const edgesOf = (patch: Patch, look: TerrainLook) =>
  outerEdges(patch.land.grid, patch.tiles(look), patch.land.tiles(look));

/** Indoors, open ground is riveted deck plates, some with a grating. */
export function paintDeck(patch: Patch): void {
  const { context, land } = patch;
  const grains = land.fine ? 0.5 : 1;
  for (const { at, chance } of patch.strew(grains, 53, () => true, 0)) {
    placed(context, at, 0, grains * land.grain, () => {
      block(context, `rgba(20,28,38,${(0.09 * chance()).toFixed(3)})`, -0.5, -0.5, 1, 1);
      block(context, '#ffffff24', -0.5, -0.49, 1, 0.025);
      block(context, '#ffffff24', -0.49, -0.5, 0.025, 1);
      for (const x of [-0.43, 0.41]) for (const y of [-0.42, 0.41]) block(context, '#1d232a40', x, y, 0.025, 0.025);
      if (chance() > 0.06) return;
      for (let slat = 0; slat < 6; slat++) block(context, '#1d232a2e', -0.3, slat * 0.1 - 0.275, 0.6, 0.05);
    });
  }
}

export function paintFloors(patch: Patch): void {
  const { context, land } = patch;
  const [dark, plain, light] = land.palette.floor;
  const tiles = patch.tiles('floor');
  polygons(context, shapesOf(patch, tiles));
  fill(context, plain);
  polygons(
    context,
    shapesOf(
      patch,
      tiles.filter((tile) => hash(tile, 0, 50) < 0.4),
    ),
  );
  fill(context, light);
  lines(context, edgesOf(patch, 'floor'));
  stroke(context, dark, patch.width(0.02));
}

/** Indoors a road is a walkway and water is a tank: both keep exactly to their tiles, inside a kerb. */
export function paintInlay(patch: Patch, look: 'road' | 'water'): void {
  const { context, land } = patch;
  const { road, water } = land.palette;
  const [surface, kerb] = look === 'road' ? [road.surface, road.edge] : [water.shallows, water.edge];
  context.save();
  polygons(context, shapesOf(patch, patch.tiles(look)));
  fill(context, surface);
  context.clip();
  context.lineCap = 'square';
  lines(context, edgesOf(patch, look));
  if (look === 'water') stroke(context, water.deep, land.grid.size * 0.5);
  stroke(context, kerb, land.grid.size * (land.fine ? 0.2 : 0.08));
  context.restore();
}

/** Flat roofs behind a parapet, exactly on their tiles. */
export function paintBuildings(patch: Patch): void {
  const { context, land } = patch;
  const { grain } = land;
  const [dark, plain, light] = land.palette.building;
  const tiles = patch.tiles('building');
  const shapes = shapesOf(patch, tiles);
  const edges = edgesOf(patch, 'building');
  for (const reach of [0.035, 0.07]) {
    polygons(
      context,
      shapes.map((corners) => corners.map((corner) => shift(corner, [0.8, 1], grain * reach))),
    );
    fill(context, '#1d241c2e');
  }
  context.save();
  polygons(context, shapes);
  fill(context, plain);
  context.clip();
  if (patch.detailed) for (const tile of tiles) paintRoof(patch, tile);
  context.lineCap = 'square';
  lines(
    context,
    edges.map((edge) => edge.map((end) => shift(end, [1, 1], grain * 0.025))),
  );
  stroke(context, SHADOW, patch.width(0.13));
  lines(context, edges);
  stroke(context, dark, patch.width(0.135));
  stroke(context, light, patch.width(0.115));
  context.restore();
  lines(context, edges);
  stroke(context, dark, patch.width(0.02));
}

function paintRoof({ context, land }: Patch, tile: Tile): void {
  const [dark, , light] = land.palette.building;
  const chance = chances(tile, 0, 51);
  placed(context, centreOf(land.grid, tile), 0, land.grid.size, () => {
    const seams = land.fine ? 2 : 6;
    for (let seam = 0; seam < seams; seam++) block(context, `${dark}33`, -0.5, seam / seams - 0.5, 1, 0.1 / seams);
    if (chance() > (land.fine ? 0.14 : 0.8)) return;
    const size = land.fine ? 0.5 : 0.2;
    const [x, y] = [(chance() - 0.5) * 0.36 - size / 2, (chance() - 0.5) * 0.36 - size / 2];
    block(context, SHADOW, x + size * 0.15, y + size * 0.2, size, size);
    block(context, light, x, y, size, size);
    circle(context, [x + size / 2, y + size / 2], size * 0.32);
    fill(context, `${dark}b3`);
  });
}

// prettier-ignore
const CRATE_HEAP: Point[] = [[-0.29, -0.28], [-0.03, -0.31], [-0.3, -0.02], [0.3, 0.29], [0.04, 0.31], [0.29, -0.26], [-0.27, 0.3]];

export function paintCrates(patch: Patch): void {
  const { context, land } = patch;
  const { grid, fine } = land;
  for (const tile of patch.tiles('crates')) {
    const chance = chances(tile, 0, 52);
    for (const place of fine ? [[0, 0] as const] : CRATE_HEAP) {
      const at = shift(centreOf(grid, tile), place, grid.size);
      const size = grid.size * (fine ? 0.8 : 0.19 + 0.06 * chance());
      placed(context, at, (chance() - 0.5) * (fine ? 0.12 : 0.5), size, () => paintCrate(context, chance() < 0.35));
    }
  }
}

/** One unit across, about the origin. */
export function paintCrate(context: Context, painted: boolean): void {
  const [dark, plain, light] = painted ? ['#39422a', '#6c7a4b', '#8d9b66'] : ['#573d20', '#a87c45', '#cda468'];
  block(context, SHADOW, -0.4, -0.36, 1.04, 1.04);
  block(context, dark, -0.5, -0.5, 1, 1);
  block(context, light, -0.45, -0.45, 0.9, 0.9);
  block(context, plain, -0.32, -0.32, 0.64, 0.64);
  lines(context, [
    [
      [-0.33, -0.33],
      [0.33, 0.33],
    ],
    [
      [0.33, -0.33],
      [-0.33, 0.33],
    ],
  ]);
  stroke(context, light, 0.11);
}

/** Joined from tile to tile: striped barriers indoors, and sandbags in the open. */
export function paintBarricades(patch: Patch): void {
  const { context, land } = patch;
  const { grid } = land;
  const runs = patch.tiles('barricade').flatMap((tile) => {
    const centre = centreOf(grid, tile);
    const [first = shift(centre, [0.5, 0], grid.size), ...others] = linksOf(grid, land.tiles('barricade'), tile).map(
      (next) => between(centre, centreOf(grid, next), 0.5),
    );
    return (others.length > 0 ? others : [between(first, centre, 2)]).map((end) => [first, centre, end]);
  });
  const width = grid.size * (land.fine ? 0.46 : 0.2);
  context.save();
  context.lineCap = 'butt';
  context.lineJoin = 'miter';
  lines(
    context,
    runs.map((run) => run.map((point) => shift(point, [0.2, 0.28], width))),
  );
  stroke(context, SHADOW, width);
  lines(context, runs);
  const course = grid.size / (land.fine ? 2 : 4);
  if (land.board.theme === 'interior') {
    stroke(context, '#3c4046', width);
    stroke(context, '#c3c2b9', width * 0.8);
    stroke(context, '#e5b93c', width * 0.36);
    stroke(context, '#33363b', width * 0.36, [course / 4, course / 4]);
  } else {
    stroke(context, '#5f4d2c', width);
    stroke(context, '#b39d6b', width * 0.86, [0, course * 0.04, course * 0.92, course * 0.04]);
    stroke(context, '#5f4d2c', width * 0.54);
    stroke(context, '#dcc899', width * 0.44, [course * 0.46, course * 0.08, course * 0.46, 0]);
  }
  context.restore();
}
