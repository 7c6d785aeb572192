import { centreOf, clampIndex, type Grid, type Point, type Tile } from '../geometry/index.ts';

/** A place, and what can be got at from it, by a move or by fire. */
export interface Vantage {
  at: Point;
  /** Inches, across and down, beyond which it is not worth asking. */
  range: number;
  /** Asked of the centre of each square, or of each square inch of an open table. */
  commands: (to: Point, tile: Tile) => boolean;
}

/** The tiles that any of some places command, in order. */
export function tilesCommanded(grid: Grid, vantages: readonly Vantage[]): Tile[] {
  const { columns, rows, size } = grid;
  const index = (inches: number, count: number) => clampIndex(Math.floor(inches / size), count);
  const found = new Set<Tile>();
  for (const { at, range, commands } of vantages) {
    for (let row = index(at[1] - range, rows); row <= index(at[1] + range, rows); row++) {
      for (let column = index(at[0] - range, columns); column <= index(at[0] + range, columns); column++) {
        const tile = row * columns + column;
        if (!found.has(tile) && commands(centreOf(grid, tile), tile)) found.add(tile);
      }
    }
  }
  return [...found].sort((a, b) => a - b);
}
