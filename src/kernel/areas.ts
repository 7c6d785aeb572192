import {
  boxAround,
  centreOf,
  clampIndex,
  columnOf,
  distance,
  distanceToSegment,
  insidePolygon,
  legs,
  parseLabel,
  pointNamed,
  rowOf,
  tileAt,
  within,
  type Box,
  type Grid,
  type Point,
  type Tile,
} from '../geometry/index.ts';
import type { AreaFile, PlaceFile } from './scenario.ts';

/** Part of an area: a block of tiles, or those in it whose centres pass a test. */
export interface Patch {
  columns: [first: number, last: number];
  rows: [first: number, last: number];
  holds?: (centre: Point) => boolean;
  /** How many plain tests one of its tests is worth. */
  weight?: number;
}

const CORNERS_IN_A_TEST = 20;

export function patchesOf(grid: Grid, area: AreaFile, tileOf: (place: PlaceFile) => Tile): Patch[] {
  const corners = typeof area === 'string' && cornersIn(grid, area);
  if (corners) return [block(grid, tileOf(corners[0]), tileOf(corners[1]))];
  if (typeof area !== 'object' || Array.isArray(area)) return [block(grid, tileOf(area))];

  const where = (box: Box, holds: Patch['holds']): Patch => ({ ...blockAround(grid, box), holds });
  if ('circle' in area) {
    const { circle, radius } = area;
    return [where(boxAround([circle], radius), (centre) => within(distance(centre, circle), radius))];
  }
  if ('polygon' in area) {
    const { polygon } = area;
    const weight = Math.ceil(polygon.length / CORNERS_IN_A_TEST);
    return [{ ...where(boxAround(polygon), (centre) => insidePolygon(centre, polygon)), weight }];
  }
  if ('line' in area) {
    const reach = area.width / 2;
    return legs(area.line).map(([a, b]) =>
      where(boxAround([a, b], reach), (centre) => within(distanceToSegment(centre, a, b), reach)),
    );
  }
  const [left, top, width, height] = area.box;
  const [right, bottom] = [left + width, top + height];
  return [where([left, top, right, bottom], ([x, y]) => x >= left && x <= right && y >= top && y <= bottom)];
}

/** The two ends of a block. On a numbered map a colon may also stand inside a label, as in `03:16` and `03:16:05:18`. */
function cornersIn(grid: Grid, area: string): [string, string] | undefined {
  const cuts = Array.from(area.matchAll(/:/g), ({ index }): [string, string] => [
    area.slice(0, index),
    area.slice(index + 1),
  ]);
  if (grid.labels !== 'numbers') return cuts[0];
  return cuts.find((ends) => ends.every((end) => parseLabel(grid, end) ?? pointNamed(grid, end)));
}

/** How many tiles must be looked at to read a patch. */
export function costOf({ columns, rows, weight = 1 }: Patch): number {
  return (columns[1] - columns[0] + 1) * (rows[1] - rows[0] + 1) * weight;
}

export function addTiles(grid: Grid, { columns, rows, holds }: Patch, tiles: Set<Tile>): void {
  for (let row = rows[0]; row <= rows[1]; row++) {
    for (let column = columns[0]; column <= columns[1]; column++) {
      const tile = row * grid.columns + column;
      if (!holds || holds(centreOf(grid, tile))) tiles.add(tile);
    }
  }
}

/** The rectangle of tiles with these two at opposite corners, and a margin round it. */
function block(grid: Grid, a: Tile, b = a, margin = 0): Patch {
  const span = (of: typeof rowOf, count: number): [number, number] => [
    clampIndex(Math.min(of(grid, a), of(grid, b)) - margin, count),
    clampIndex(Math.max(of(grid, a), of(grid, b)) + margin, count),
  ];
  return { columns: span(columnOf, grid.columns), rows: span(rowOf, grid.rows) };
}

/** The margin is for hexes, whose rows zigzag. */
function blockAround(grid: Grid, [left, top, right, bottom]: Box): Patch {
  return block(grid, tileAt(grid, [left, top]), tileAt(grid, [right, bottom]), 1);
}
