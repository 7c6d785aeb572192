import { centreAcross, centreAlong, HEX_PITCH, HEX_RADIUS, hexAt, stagger } from './hex.ts';
import { roundInches, roundPoint, type Point } from './point.ts';

/**
 * How a map is divided and labelled. Hexes are `size` across the flats. An open table (`none`) still has one-inch squares, to carry
 * its terrain. Whatever the labels say, a column or row in the code is counted from 0 at the top-left.
 */
export interface Grid {
  readonly shape: 'square' | 'hex' | 'none';
  readonly columns: number;
  readonly rows: number;
  /** Inches across a tile. */
  readonly size: number;
  readonly labels: 'letters' | 'numbers' | 'compass';
  /** Hexes have a corner at the top and lie in rows. Otherwise they are flat-topped and lie in columns. */
  readonly pointy?: boolean;
  /** Every other column of hexes is set half a tile south, or row of pointy ones east, starting with this one. `second` by default. */
  readonly shifted?: 'first' | 'second';
  /** What the labels call the leftmost column. 1, or A, by default. */
  readonly firstColumn?: number;
  /** What the labels call the row that they count from. 1 by default. */
  readonly firstRow?: number;
  /** `top` by default. Compass labels always count from the bottom. */
  readonly rowsFrom?: 'top' | 'bottom';
  /** A label gives its row before its column. With letters, the letter is then the row. */
  readonly rowFirst?: boolean;
  /** What is written between a label's halves: by default a comma between numbers, and nothing after a letter. */
  readonly separator?: 'comma' | 'dot' | 'colon' | 'dash' | 'slash' | 'none';
  /** A label's numbers are written with zeros in front, to this many digits. */
  readonly digits?: number;
}

/** A tile's number, counted along each row from the top-left. */
export type Tile = number;

export const columnOf = (grid: Grid, tile: Tile): number => tile % grid.columns;
export const rowOf = (grid: Grid, tile: Tile): number => Math.floor(tile / grid.columns);
export const tileCount = (grid: Grid): number => grid.columns * grid.rows;

/** The tile in a column and row counted from 0, or null off the map. */
export function tileIn(grid: Grid, column: number, row: number): Tile | null {
  return column >= 0 && row >= 0 && column < grid.columns && row < grid.rows ? row * grid.columns + column : null;
}

/** The map's width and height in inches. */
export function extent(grid: Grid): Point {
  const { shape, columns, rows, size } = grid;
  if (shape !== 'hex') return [columns * size, rows * size];
  const lines = grid.pointy ? rows : columns;
  const overhang = lines > 1 ? 0.5 : stagger(grid, 0);
  const across = roundInches(((lines - 1) * HEX_PITCH + 2 * HEX_RADIUS) * size);
  const along = roundInches(((grid.pointy ? columns : rows) + overhang) * size);
  return grid.pointy ? [along, across] : [across, along];
}

export function onMap(grid: Grid, point: Point): boolean {
  const corner = extent(grid);
  return point[0] >= 0 && point[1] >= 0 && point[0] <= corner[0] && point[1] <= corner[1];
}

/** The centre of a column and row, which need not be on the map. */
export function centreIn(grid: Grid, column: number, row: number): Point {
  const { shape, size } = grid;
  if (shape !== 'hex') return [(column + 0.5) * size, (row + 0.5) * size];
  if (grid.pointy) return [centreAlong(grid, row, column), centreAcross(grid, row)];
  return [centreAcross(grid, column), centreAlong(grid, column, row)];
}

export function centreOf(grid: Grid, tile: Tile): Point {
  const centre = centreIn(grid, columnOf(grid, tile), rowOf(grid, tile));
  return grid.shape === 'hex' ? roundPoint(centre) : centre;
}

export const clampIndex = (index: number, count: number) => Math.max(0, Math.min(count - 1, index));

/** The tile that holds a point. A boundary belongs to the tile east or south; a point off the map, to the nearest tile. */
export function tileAt(grid: Grid, point: Point): Tile {
  if (grid.shape === 'hex') return hexAt(grid, point[0], point[1]);
  const { columns, rows, size } = grid;
  return clampIndex(Math.floor(point[1] / size), rows) * columns + clampIndex(Math.floor(point[0] / size), columns);
}

// prettier-ignore
const SQUARE_STEPS: Point[] = [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];
// prettier-ignore
const HIGH_HEX_STEPS: Point[] = [[0, -1], [1, -1], [1, 0], [0, 1], [-1, 0], [-1, -1]];
// prettier-ignore
const LOW_HEX_STEPS: Point[] = [[0, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]];

const exchanged = (points: Point[]) => points.map(([a, b]): Point => [b, a]);
const WEST_HEX_STEPS = exchanged(HIGH_HEX_STEPS);
const EAST_HEX_STEPS = exchanged(LOW_HEX_STEPS);

function stepsFrom(grid: Grid, column: number, row: number): Point[] {
  if (grid.shape !== 'hex') return SQUARE_STEPS;
  if (grid.pointy) return stagger(grid, row) ? EAST_HEX_STEPS : WEST_HEX_STEPS;
  return stagger(grid, column) ? LOW_HEX_STEPS : HIGH_HEX_STEPS;
}

/** The tiles that touch this one, corners included. */
export function neighbours(grid: Grid, tile: Tile): Tile[] {
  const column = columnOf(grid, tile);
  const row = rowOf(grid, tile);
  const found: Tile[] = [];
  for (const step of stepsFrom(grid, column, row)) {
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
const POINTY_CORNERS = exchanged(HEX_CORNERS).reverse();

/** A tile's outline, clockwise. */
export function cornersOf(grid: Grid, tile: Tile): Point[] {
  const [x, y] = centreOf(grid, tile);
  const corners = grid.shape !== 'hex' ? SQUARE_CORNERS : grid.pointy ? POINTY_CORNERS : HEX_CORNERS;
  return corners.map(([dx, dy]) => [x + dx * grid.size, y + dy * grid.size]);
}
