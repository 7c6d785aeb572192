import {
  centreIn,
  columnOf,
  COMPASS,
  extent,
  labelOf,
  parseLabel,
  pointIn,
  roundPoint,
  rowOf,
  samePoint,
  tileAt,
  tileIn,
  type Grid,
  type Point,
} from '../../../geometry/index.ts';
import { writeBlocks } from '../../../kernel/blocks.ts';
import { followable, layoutOf, layoutSchema } from '../../../kernel/layout.ts';
import { isFields, listOf, textOf, without, type ScenarioData } from './data.ts';
import { gameOf } from './games.ts';
import { mapValues } from './shape.ts';
import { tilesOf } from './terrain.ts';
import { pointOf } from './things.ts';

/** A column and row of the old grid, as one of the new. */
type Carry = (column: number, row: number) => Point;

/**
 * Gives the map another size, layout or labels, and rewrites every label so that it means the same column and row.
 * To `keep` names, a label goes to the tile that is now called so, if the labels are still of one style.
 */
export function regrid(
  file: ScenarioData,
  before: Grid,
  wanted: Grid,
  keep: 'places' | 'names' = 'places',
): ScenarioData {
  const game = gameOf(file);
  const after = followable(wanted);
  const carry: Carry = (column, row) => {
    const name = keep === 'names' && before.labels === after.labels ? labelIn(before, column, row) : null;
    return (name === null ? null : parseLabel(after, name)) ?? [column, row];
  };
  const moved = mapValues(file, game.shape, (value, { kind }) => {
    if (kind === 'place') return movePlace(value, before, after, carry);
    return kind === 'area' ? moveAreas(listOf(value), before, after, carry) : value;
  }) as ScenarioData;
  const { columns, rows, shape, labels } = after;
  const usual: Record<string, string | undefined> = { grid: game.grids[0], labels: 'letters' };
  const rest = without(moved.map, (_, name) => name in layoutSchema.shape);
  const map: typeof rest = { ...rest, columns, rows, grid: shape, labels, ...layoutOf(after) };
  // A picture with no box fills the map, and would be stretched with it.
  if (map.image !== undefined) map.imageBox ??= [0, 0, ...extent(before)];
  return { ...moved, map: without(map, (value, name) => value === usual[name]) as ScenarioData['map'] };
}

/** The label of a column and row that may be off the map. There is none before the edges that labels count from. */
function labelIn(grid: Grid, column: number, row: number): string | null {
  const columns = Math.max(grid.columns, column + 1);
  const label = labelOf({ ...grid, columns }, row * columns + column);
  return String(parseLabel(grid, label)) === String([column, row]) ? label : null;
}

/** A place that falls off the map keeps its column and row, so that it comes back if the map grows again. */
function movePlace(place: unknown, before: Grid, after: Grid, carry: Carry): unknown {
  if (typeof place === 'object') return place;
  const point = pointOf(before, place);
  const tile = point && tileAt(before, point);
  const cell =
    tile === null ? parseLabel(before, textOf(place)) : ([columnOf(before, tile), rowOf(before, tile)] as const);
  if (!cell) return place;
  const [column, row] = carry(cell[0], cell[1]);
  const label = labelIn(after, column, row);
  if (label === null) return roundPoint(centreIn(after, column, row));
  const side = point && tile !== null && COMPASS.find((way) => samePoint(pointIn(before, tile, way), point));
  return side ? `${label} ${side}` : label;
}

function moveAreas(areas: unknown[], before: Grid, after: Grid, carry: Carry): unknown[] {
  const tiles = tilesOf(
    before,
    areas.filter((area) => !isFields(area)),
  );
  const kept = tiles.flatMap((tile) => tileIn(after, ...carry(columnOf(before, tile), rowOf(before, tile))) ?? []);
  return [...areas.filter(isFields), ...writeBlocks(after, kept)];
}
