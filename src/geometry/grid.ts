import { roundPoint, type Point } from './point.ts';

/**
 * How a map is divided. Hexes are flat-topped and `size` across the flats, with columns B, D, F... set half a tile south.
 * An open table (`none`) still has one-inch squares, to carry its terrain.
 */
export interface Grid {
  readonly shape: 'square' | 'hex' | 'none';
  readonly columns: number;
  readonly rows: number;
  /** Inches across a tile. */
  readonly size: number;
  readonly labels: 'letters' | 'numbers' | 'compass';
}

/** A tile's number, counted along each row from the top-left. */
export type Tile = number;

/** A hexagon's corner-to-centre distance, for a width of 1 across the flats. */
const HEX_RADIUS = 1 / Math.sqrt(3);
const HEX_PITCH = 1.5 * HEX_RADIUS;

export const columnOf = (grid: Grid, tile: Tile): number => tile % grid.columns;
export const rowOf = (grid: Grid, tile: Tile): number => Math.floor(tile / grid.columns);
export const tileCount = (grid: Grid): number => grid.columns * grid.rows;

/** The tile in a column and row counted from 0, or null off the map. */
export function tileIn(grid: Grid, column: number, row: number): Tile | null {
  return column >= 0 && row >= 0 && column < grid.columns && row < grid.rows ? row * grid.columns + column : null;
}

/** The map's width and height in inches. */
export function extent({ shape, columns, rows, size }: Grid): Point {
  if (shape !== 'hex') return [columns * size, rows * size];
  return roundPoint([((columns - 1) * HEX_PITCH + 2 * HEX_RADIUS) * size, (rows + (columns > 1 ? 0.5 : 0)) * size]);
}

export function onMap(grid: Grid, [x, y]: Point): boolean {
  const [width, height] = extent(grid);
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

/** The centre of a column and row, which need not be on the map. */
export function centreIn({ shape, size }: Grid, column: number, row: number): Point {
  if (shape !== 'hex') return [(column + 0.5) * size, (row + 0.5) * size];
  return [(HEX_RADIUS + column * HEX_PITCH) * size, (row + 0.5 + (column & 1) / 2) * size];
}

export function centreOf(grid: Grid, tile: Tile): Point {
  const centre = centreIn(grid, columnOf(grid, tile), rowOf(grid, tile));
  return grid.shape === 'hex' ? roundPoint(centre) : centre;
}

export const clampIndex = (index: number, count: number) => Math.max(0, Math.min(count - 1, index));

/** The tile that holds a point. A boundary belongs to the tile east or south; a point off the map, to the nearest tile. */
export function tileAt(grid: Grid, point: Point): Tile {
  if (grid.shape === 'hex') return hexAt(grid, point);
  const { columns, rows, size } = grid;
  return clampIndex(Math.floor(point[1] / size), rows) * columns + clampIndex(Math.floor(point[0] / size), columns);
}

function hexAt(grid: Grid, [x, y]: Point): Tile {
  const { columns, rows, size } = grid;
  const west = Math.floor((x / size - HEX_RADIUS) / HEX_PITCH);
  let nearest = 0;
  let least = Infinity;
  for (const column of [clampIndex(west, columns), clampIndex(west + 1, columns)]) {
    const row = clampIndex(Math.floor(y / size - (column & 1) / 2), rows);
    const [cx, cy] = centreIn(grid, column, row);
    const squared = (x - cx) * (x - cx) + (y - cy) * (y - cy);
    if (squared <= least) [nearest, least] = [row * columns + column, squared];
  }
  return nearest;
}

// prettier-ignore
const SQUARE_STEPS: Point[] = [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];
// prettier-ignore
const HIGH_HEX_STEPS: Point[] = [[0, -1], [1, -1], [1, 0], [0, 1], [-1, 0], [-1, -1]];
// prettier-ignore
const LOW_HEX_STEPS: Point[] = [[0, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]];

/** The tiles that touch this one, corners included. */
export function neighbours(grid: Grid, tile: Tile): Tile[] {
  const column = columnOf(grid, tile);
  const row = rowOf(grid, tile);
  const steps = grid.shape !== 'hex' ? SQUARE_STEPS : column & 1 ? LOW_HEX_STEPS : HIGH_HEX_STEPS;
  const found: Tile[] = [];
  for (const step of steps) {
    const next = tileIn(grid, column + step[0], row + step[1]);
    if (next !== null) found.push(next);
  }
  return found;
}

// prettier-ignore
const SQUARE_CORNERS: Point[] = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
// prettier-ignore
const HEX_CORNERS: Point[] = [
  [-HEX_RADIUS / 2, -0.5], [HEX_RADIUS / 2, -0.5], [HEX_RADIUS, 0], [HEX_RADIUS / 2, 0.5], [-HEX_RADIUS / 2, 0.5], [-HEX_RADIUS, 0],
];

/** A tile's outline, clockwise. */
export function cornersOf(grid: Grid, tile: Tile): Point[] {
  const [x, y] = centreOf(grid, tile);
  const corners = grid.shape === 'hex' ? HEX_CORNERS : SQUARE_CORNERS;
  return corners.map(([dx, dy]) => [x + dx * grid.size, y + dy * grid.size]);
}
