import {
  centreIn,
  columnOf,
  extent,
  labelOf,
  parseLabel,
  roundInches,
  roundPoint,
  rowOf,
  tileIn,
  type Grid,
  type Point,
} from '../../../geometry/index.ts';
import { InputError, LIMITS, writePlace } from '../../../kernel/index.ts';
import { isFields, listOf, textOf, without, type ScenarioData } from './data.ts';
import { gameOf } from './games.ts';
import { mapValues } from './shape.ts';
import { readTyped } from './spelling.ts';
import { tilesOf, writeBlocks } from './terrain.ts';
import { pointOf } from './things.ts';

/** Gives the map another size, grid or labels, and rewrites every label so that it means the same column and row. */
export function regrid(file: ScenarioData, before: Grid, after: Grid): ScenarioData {
  const game = gameOf(file);
  const moved = mapValues(file, game.shape, (value, { kind }) => {
    if (kind === 'place') return movePlace(value, before, after);
    return kind === 'area' ? moveAreas(listOf(value), before, after) : value;
  }) as ScenarioData;
  const { columns, rows, shape, labels } = after;
  const usual: Record<string, string | undefined> = { grid: game.grids[0], labels: 'letters' };
  const map = { ...moved.map, columns, rows, grid: shape, labels };
  // A picture with no box fills the map, and would be stretched with it.
  if (map.image !== undefined) map.imageBox ??= [0, 0, ...extent(before)];
  return { ...moved, map: without(map, (value, name) => value === usual[name]) as ScenarioData['map'] };
}

/** A place that falls off the map keeps its column and row, so that it comes back if the map grows again. */
function movePlace(place: unknown, before: Grid, after: Grid): unknown {
  if (typeof place === 'object') return place;
  const cell = parseLabel(before, typeof place === 'number' ? String(place).padStart(4, '0') : textOf(place));
  if (!cell) {
    const point = pointOf(before, place);
    return point ? writePlace(after, point) : place;
  }
  const [column, row] = cell;
  // South of the map there are no compass labels.
  if (after.labels === 'compass' && row >= after.rows) return roundPoint(centreIn(after, column, row));
  return labelOf({ ...after, columns: column + 1 }, row * (column + 1) + column);
}

function moveAreas(areas: unknown[], before: Grid, after: Grid): unknown[] {
  const tiles = tilesOf(
    before,
    areas.filter((area) => !isFields(area)),
  );
  const kept = tiles.flatMap((tile) => tileIn(after, columnOf(before, tile), rowOf(before, tile)) ?? []);
  return [...areas.filter(isFields), ...writeBlocks(after, kept)];
}

/** A pixel of the picture, and the tile whose centre it is, or its place in inches. */
export interface Landmark {
  pixel: Point;
  tile: string;
}

/** Lays the picture so that two landmarks fall on their tiles' centres and, if `resize`, fits the map to the picture. */
export function lineUp(
  file: ScenarioData,
  grid: Grid,
  picture: { width: number; height: number },
  landmarks: readonly [Landmark, Landmark],
  resize: boolean,
): ScenarioData {
  const [first, second] = landmarks;
  const [from, to] = [centreNamed(grid, first.tile), centreNamed(grid, second.tile)];
  const scaleAlong = (axis: 0 | 1) =>
    Math.abs(to[axis] - from[axis]) < grid.size / 4
      ? null
      : (to[axis] - from[axis]) / (second.pixel[axis] - first.pixel[axis]);
  const [across, down] = [scaleAlong(0) ?? scaleAlong(1), scaleAlong(1) ?? scaleAlong(0)];
  if (across === null || down === null) throw new InputError('Mark two different tiles, as far apart as you can.');
  if (![across, down].every((scale) => scale > 0 && scale < Infinity)) {
    throw new InputError(`The marks do not lie as ${first.tile} and ${second.tile} do. Check both tiles' names.`);
  }
  const [left, width, height] = [from[0] - first.pixel[0] * across, picture.width * across, picture.height * down];
  let top = from[1] - first.pixel[1] * down;
  if (!resize) return withBox(file, [left, top, width, height]);

  // Compass labels count rows from the south, so there it is the map's northern edge that moves.
  const added = grid.labels === 'compass' ? fitting(-top / grid.size) : 0;
  top += added * grid.size;
  const pitch = centreIn(grid, 1, 0)[0] - centreIn(grid, 0, 0)[0];
  const columns = fitting((left + width - centreIn(grid, 0, 0)[0]) / pitch + 0.5);
  const rows =
    grid.labels === 'compass'
      ? grid.rows + added
      : fitting((top + height) / grid.size - (grid.shape === 'hex' ? 0.4 : 0));
  if (![columns, rows].every((count) => count >= 1 && count <= LIMITS.mapSide)) {
    throw new InputError(`That makes the map ${columns} by ${rows} tiles, and a side has 1 to ${LIMITS.mapSide}.`);
  }
  return withBox(regrid(file, grid, { ...grid, columns, rows }), [left, top, width, height]);
}

/** Whole tiles. Most of a tile counts, and a margin does not. */
const fitting = (tiles: number) => Math.floor(tiles + 0.3);

function withBox(file: ScenarioData, box: [number, number, number, number]): ScenarioData {
  return { ...file, map: { ...file.map, imageBox: box.map(roundInches) as typeof box } };
}

function centreNamed(grid: Grid, label: string): Point {
  const typed = readTyped(label, { kind: 'place' }, grid);
  if (Array.isArray(typed)) return typed as [number, number];
  const cell = parseLabel(grid, label);
  if (!cell) throw new InputError(`"${label}" is not a tile's name. On this map they are like ${labelOf(grid, 0)}.`);
  return centreIn(grid, ...cell);
}
