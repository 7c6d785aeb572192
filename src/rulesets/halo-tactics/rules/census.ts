import { clampIndex, type Grid, type Point, type Tile } from '../../../geometry/index.ts';

/** Says at once whether a box holds any of some one-inch squares, from a table of running totals. */
export class Census {
  readonly #grid: Grid;
  /** How many lie above and to the left of each corner of the grid. */
  readonly #totals: Int32Array;

  constructor(grid: Grid, counts: (tile: Tile) => boolean) {
    const { columns, rows } = grid;
    this.#grid = grid;
    this.#totals = new Int32Array((columns + 1) * (rows + 1));
    for (let row = 0; row < rows; row++) {
      for (let column = 0, inRow = 0; column < columns; column++) {
        if (counts(row * columns + column)) inRow++;
        this.#totals[(row + 1) * (columns + 1) + column + 1] = this.#before(column + 1, row) + inRow;
      }
    }
  }

  /** In the box of the squares that hold two points. */
  anyAround(a: Point, b: Point): boolean {
    const { columns, rows } = this.#grid;
    const left = clampIndex(Math.floor(Math.min(a[0], b[0])), columns);
    const right = clampIndex(Math.floor(Math.max(a[0], b[0])), columns) + 1;
    const top = clampIndex(Math.floor(Math.min(a[1], b[1])), rows);
    const bottom = clampIndex(Math.floor(Math.max(a[1], b[1])), rows) + 1;
    return (
      this.#before(right, bottom) - this.#before(left, bottom) - this.#before(right, top) + this.#before(left, top) > 0
    );
  }

  #before(column: number, row: number): number {
    return this.#totals[row * (this.#grid.columns + 1) + column] ?? 0;
  }
}
