import {
  between,
  distance,
  legs,
  neighbours,
  onMap,
  tileAt,
  type Grid,
  type Point,
  type Tile,
} from '../../../geometry/index.ts';
import { writeBlocks } from '../../../kernel/blocks.ts';
import { InputError, readTiles, type AreaFile } from '../../../kernel/index.ts';
import { isFields, withValue, type ScenarioData } from './data.ts';

/** The tiles of those areas that can be read. */
export function tilesOf(grid: Grid, areas: readonly unknown[]): Tile[] {
  return areas.flatMap((area) => {
    try {
      return readTiles(grid, [area as AreaFile], []);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

/** The tiles under a stroke of a brush that reaches `spread` tiles to each side. */
export function brushed(grid: Grid, stroke: readonly Point[], spread: number): Tile[] {
  const dabs = legs(stroke).flatMap(([from, to]) => {
    const steps = Math.ceil((distance(from, to) / grid.size) * 2);
    return Array.from({ length: steps }, (_, step) => between(from, to, step / steps));
  });
  let tiles = new Set([...dabs, ...stroke].filter((dab) => onMap(grid, dab)).map((dab) => tileAt(grid, dab)));
  for (let ring = 0; ring < spread; ring++)
    tiles = new Set([...tiles].flatMap((tile) => [tile, ...neighbours(grid, tile)]));
  return [...tiles];
}

/** Paints or erases one kind. A shape that the file gives in inches stays a shape until part of it is erased. */
export function paint(
  file: ScenarioData,
  grid: Grid,
  kind: string,
  tiles: readonly Tile[],
  erase = false,
): ScenarioData {
  const areas = file.map.terrain?.[kind] ?? [];
  const before = new Set(tilesOf(grid, areas));
  const changed = new Set(tiles.filter((tile) => before.has(tile) === erase));
  if (changed.size === 0) return file;
  const shapes = areas.filter((area) => isFields(area) && !tilesOf(grid, [area]).some((tile) => changed.has(tile)));
  const shaped = new Set(tilesOf(grid, shapes));
  const after = erase ? [...before].filter((tile) => !changed.has(tile)) : [...before, ...changed];
  const blocks = writeBlocks(
    grid,
    after.filter((tile) => !shaped.has(tile)),
  );
  return withValue(file, ['map', 'terrain', kind], [...shapes, ...blocks]);
}
