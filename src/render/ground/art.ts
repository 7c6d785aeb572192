import { cornersOf, extent, shift, type Point } from '../../geometry/index.ts';
import { TERRAIN_LOOKS, type TerrainLook } from '../../kernel/index.ts';
import { hatch } from '../marks/areas.ts';
import { outerEdges } from '../outline.ts';
import { block, INK, lines, polygons, stroke, trace } from '../pen.ts';
import { paintTankTraps } from './tank-traps.ts';
import { paintBarricades, paintBuildings, paintCrates, paintDeck, paintFloors, paintInlay } from './built.ts';
import { paintFields } from './farmland.ts';
import { paintHedges, paintWoods } from './greenery.ts';
import { SHADOW } from './palette.ts';
import { PanedPicture, type Backdrop } from './panes.ts';
import type { Patch } from './patch.ts';
import { paintCliffs, paintHills, paintRocks, paintRough, paintSoil } from './relief.ts';
import { paintCompounds, paintFords, paintHouses, paintRoads, paintYards } from './settlement.ts';
import { paintMarsh, paintWater } from './water.ts';

/** From the bottom up. */
const LAYERS: [TerrainLook, (patch: Patch) => void][] = [
  ['field', paintFields],
  ['hill', paintHills],
  ['rough', paintRough],
  ['marsh', paintMarsh],
  ['town', paintYards],
  ['floor', paintFloors],
  ['cliff', paintCliffs],
  ['woods', paintWoods],
  ['road', paintRoads],
  ['water', paintWater],
  ['road', paintFords],
  ['hedge', paintHedges],
  ['town', paintHouses],
];

const INDOOR_LAYERS: typeof LAYERS = [
  ...LAYERS.filter(([look]) => look !== 'road' && look !== 'water'),
  ['water', (patch) => paintInlay(patch, 'water')],
  ['road', (patch) => paintInlay(patch, 'road')],
];

/** These stand over the grid's lines. */
const SOLIDS: typeof LAYERS = [
  ['rock', paintRocks],
  ['building', (patch) => (patch.land.vast ? paintCompounds : paintBuildings)(patch)],
  ['barricade', paintBarricades],
  ['crates', paintCrates],
  ['tank-traps', paintTankTraps],
];

/** Everything that never changes in a game: the scenery or the picture, the grid and the walls. Gives the panes that it lacked. */
export function paintPatch(patch: Patch, picture: Backdrop | undefined): string[] {
  const { context, land } = patch;
  const paintAll = (layers: typeof LAYERS) => {
    for (const [look, paint] of layers) if (patch.tiles(look).length > 0) paint(patch);
  };
  let missing: string[] = [];
  context.lineCap = context.lineJoin = 'round';
  if (picture && land.board.picture) {
    block(context, land.palette.soil[0], 0, 0, ...extent(land.grid));
    context.imageSmoothingQuality = 'high';
    if (picture instanceof PanedPicture) missing = picture.paint(patch, land.board.picture.box);
    else context.drawImage(picture, ...land.board.picture.box);
    for (const look of TERRAIN_LOOKS) paintHatch(patch, look);
    paintGrid(patch);
  } else {
    paintSoil(patch);
    const indoors = land.board.theme === 'interior';
    if (indoors && land.grid.shape !== 'hex') paintDeck(patch);
    paintAll(indoors ? INDOOR_LAYERS : LAYERS);
    paintGrid(patch);
    paintAll(SOLIDS);
  }
  paintWalls(patch);
  return missing;
}

// prettier-ignore
const HATCH_COLOURS: Record<TerrainLook, string> = {
  woods: '#3fbf5a', hill: '#e0a040', water: '#3fa9f5', cliff: '#e0524a', rough: '#b89668', marsh: '#45c4b0', town: '#e08a70',
  road: '#f5ecd0', field: '#e5d24f', hedge: '#8fc43f', rock: '#a8a8a8', building: '#c78ae0', floor: '#dddddd', crates: '#d9a55a',
  barricade: '#f0c030', 'tank-traps': '#e0763a',
};

/** Over a picture, what the rules take a tile to be. */
function paintHatch(patch: Patch, look: TerrainLook): void {
  const { context, land, pixel } = patch;
  const tiles = patch.tiles(look);
  if (tiles.length === 0) return;
  const colour = HATCH_COLOURS[look];
  polygons(
    context,
    tiles.map((tile) => cornersOf(land.grid, tile)),
  );
  hatch(context, patch.box, `${colour}66`, pixel * 13, TERRAIN_LOOKS.indexOf(look) % 2 ? 1 : -1);
  lines(context, outerEdges(land.grid, tiles, land.tiles(look)));
  stroke(context, `${colour}b3`, pixel * 2);
}

/** Pixels across a tile, below which its lines would only grey the map. */
const GRID_FROM = 12;

function paintGrid(patch: Patch): void {
  const { context, land, pixel } = patch;
  const { grid } = land;
  if (grid.shape === 'none' || grid.size / pixel < GRID_FROM) return;
  context.beginPath();
  if (grid.shape === 'hex') {
    for (const tile of patch.tiles()) trace(context, cornersOf(grid, tile).slice(1, 5));
    for (const edge of outerEdges(grid, patch.tiles(), { has: () => true })) trace(context, edge);
  } else {
    const [left, top, right, bottom] = patch.box;
    const { size } = grid;
    for (let x = Math.floor(left / size) * size; x <= right + size; x += size)
      trace(context, [
        [x, top],
        [x, bottom],
      ]);
    for (let y = Math.floor(top / size) * size; y <= bottom + size; y += size)
      trace(context, [
        [left, y],
        [right, y],
      ]);
  }
  stroke(context, land.palette.grid, pixel * Math.min(1.5, grid.size / pixel / 40));
}

/** Inches across a wall or a door. */
export const wallWidth = (tileSize: number): number => (tileSize <= 1 ? 0.24 : 0.09) * tileSize;

function paintWalls({ context, land, box, pixel }: Patch): void {
  const width = Math.max(wallWidth(land.grid.size), pixel * 1.5);
  const margin = width * 2;
  const walls = land.walls.touching([box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin]);
  context.lineCap = 'square';
  lines(
    context,
    walls.map((wall) => wall.map((end): Point => shift(end, [0.35, 0.45], width))),
  );
  stroke(context, SHADOW, width);
  lines(context, walls);
  stroke(context, INK, width);
  stroke(context, '#5f6975', width * 0.45);
}
