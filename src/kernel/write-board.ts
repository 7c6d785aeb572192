import {
  centreOf,
  labelAt,
  labelOf,
  rowOf,
  samePoint,
  tileAt,
  type Grid,
  type Point,
  type Tile,
} from '../geometry/index.ts';
import type { Board } from './board.ts';
import { layoutOf } from './layout.ts';
import type { MapFile, PlaceFile } from './scenario.ts';

/** A point as a scenario would write it: a tile's label if it is that tile's centre. */
export function writePlace(grid: Grid, at: Point): PlaceFile {
  const central = grid.shape !== 'none' && samePoint(at, centreOf(grid, tileAt(grid, at)));
  return central ? labelAt(grid, at) : [...at];
}

/** Ascending tiles as labels, with each run along a row as one block such as `B2:E2`. */
export function writeTiles(grid: Grid, tiles: readonly Tile[]): string[] {
  const runs: [first: Tile, last: Tile][] = [];
  for (const tile of tiles) {
    const run = runs.at(-1);
    if (run?.[1] === tile - 1 && rowOf(grid, tile) === rowOf(grid, run[0])) run[1] = tile;
    else runs.push([tile, tile]);
  }
  return runs.map(([first, last]) => labelOf(grid, first) + (last === first ? '' : `:${labelOf(grid, last)}`));
}

/** The `map` of a scenario that `readBoard` reads back as this board. `usualShape` is the ruleset's default grid. */
export function writeBoard(
  { grid, theme, terrain, walls, doors, places, picture }: Board,
  usualShape: Grid['shape'],
): MapFile {
  const map: MapFile = { columns: grid.columns, rows: grid.rows };
  if (grid.shape !== usualShape) map.grid = grid.shape;
  if (grid.labels !== 'letters') map.labels = grid.labels;
  Object.assign(map, layoutOf(grid));
  if (theme !== 'temperate') map.theme = theme;
  if (picture) [map.image, map.imageBox] = [picture.hash, [...picture.box]];
  const kinds = Object.entries(terrain);
  if (kinds.length > 0) map.terrain = Object.fromEntries(kinds.map(([kind, tiles]) => [kind, writeTiles(grid, tiles)]));
  if (walls.length > 0) map.walls = walls.map(([from, to]) => [[...from], [...to]]);
  if (doors.length > 0)
    map.doors = doors.map(({ id, from, to, open }) => ({ id, from: [...from], to: [...to], ...(open && { open }) }));
  if (places.length > 0) map.places = Object.fromEntries(places.map(({ name, at }) => [name, writePlace(grid, at)]));
  return map;
}
