import { clampIndex, columnOf, tileAt, type Grid, type Tile } from './grid.ts';
import { GRAZE } from './hex.ts';
import { distance, type Point } from './point.ts';

/** Follows a straight line over squares, and is itself the crossing of each in turn. */
export class SquareWalk {
  tile: Tile;
  enter = 0;
  leave = 0;
  /** The square before this one, or else the one that the line starts in, and how many columns east of it this is. */
  previous: Tile = 0;
  across = 0;
  #column: number;
  readonly #grid: Grid;
  readonly #from: Point;
  readonly #to: Point;
  /** The share of the line that is too short to count as crossing a square. 0 if the whole line is. */
  readonly #nudge: number;

  constructor(grid: Grid, from: Point, to: Point) {
    const length = distance(from, to);
    this.tile = tileAt(grid, from);
    this.#column = columnOf(grid, this.tile);
    this.#grid = grid;
    this.#from = from;
    this.#to = to;
    this.#nudge = length <= GRAZE ? 0 : GRAZE / length;
  }

  /** Goes on to the next square, and says whether there was one. */
  step(): boolean {
    const nudge = this.#nudge;
    if (!(this.leave < 1 - nudge)) return false;
    const { columns, rows, size } = this.#grid;
    const x = this.#from[0];
    const y = this.#from[1];
    const dx = this.#to[0] - x;
    const dy = this.#to[1] - y;
    const inside = this.leave + nudge;
    const column = clampIndex(Math.floor((x + dx * inside) / size), columns);
    const row = clampIndex(Math.floor((y + dy * inside) / size), rows);
    const edge = Math.min(leavingBand(column, columns, size, x, dx), leavingBand(row, rows, size, y, dy));
    this.previous = this.tile;
    this.tile = row * columns + column;
    this.across = column - this.#column;
    this.#column = column;
    this.enter = this.leave;
    this.leave = nudge === 0 ? 1 : Math.min(1, Math.max(inside, edge));
    return true;
  }
}

/** Tiles on the map's rim run on for ever outwards, as `tileAt` has it. */
function leavingBand(index: number, count: number, size: number, from: number, run: number): number {
  if (run > 0 && index < count - 1) return ((index + 1) * size - from) / run;
  if (run < 0 && index > 0) return (index * size - from) / run;
  return Infinity;
}
