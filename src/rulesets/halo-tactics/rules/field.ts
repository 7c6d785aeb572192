import {
  boxAround,
  centreOf,
  clearSight,
  crossings,
  distance,
  distanceToSegment,
  meeting,
  roundPoint,
  SLACK,
  SpatialIndex,
  tileAt,
  tileCount,
  type Grid,
  type Point,
  type Segment,
  type Tile,
} from '../../../geometry/index.ts';
import { must, type Door } from '../../../kernel/index.ts';
import { perObject } from '../../../kernel/memo.ts';
import type { Setting } from '../state.ts';
import { Census } from './census.ts';

/** Inches across a character's base. */
export const BASE = 1;
/** On an open table, what is this close to a centre is next to it. */
const NEXT_TO = 1.5;

const IMPASSABLE = 1;
const OPAQUE = 2;
const HINDERING = 4;

/** Up to this many walls, trying each is quicker than asking an index. */
const FEW_WALLS = 64;
/** Past this many squares, a table of every line would take too much memory. */
const FEW_SQUARES = 4096;

/** What is remembered of a line of sight. 0 is not yet known, and of one that is `OPEN` nobody has asked about cover. */
const BLOCKED = 1;
const OPEN = 2;
const CLEAR = 3;
const HINDERED = 4;

/** Where something that is put at a point stands: on squares, at the centre of one. */
export function snap(grid: Grid, point: Point): Point {
  return grid.shape === 'none' ? roundPoint(point) : centreOf(grid, tileAt(grid, point));
}

/** Whether two spans of one axis are clear of each other. */
function isApart(a: number, b: number, c: number, d: number): boolean {
  return a < b ? isOutside(a, b, c, d) : isOutside(b, a, c, d);
}

const isOutside = (low: number, high: number, c: number, d: number) =>
  (c < low - SLACK && d < low - SLACK) || (c > high + SLACK && d > high + SLACK);

/** Whether a line meets a wall or door. It is always tried from the same end, so that rounding cannot favour one. */
export function crosses(a: Point, b: Point, from: Point, to: Point): boolean {
  if (isApart(a[0], b[0], from[0], to[0]) || isApart(a[1], b[1], from[1], to[1])) return false;
  const forwards = a[0] < b[0] || (a[0] === b[0] && a[1] <= b[1]);
  return (forwards ? meeting(a, b, from, to) : meeting(b, a, from, to)) !== null;
}

/** What can be worked out from the board alone, with no character or door in the picture. */
export class Field {
  readonly grid: Grid;
  readonly doors: readonly Door[];
  readonly onSquares: boolean;
  readonly #columns: number;
  readonly #rows: number;
  readonly #ground: Uint8Array;
  readonly #closed: Census;
  readonly #opaque: Census;
  readonly #cover: Census;
  readonly #walls: readonly Segment[];
  readonly #wallIndex: SpatialIndex<Segment> | null;
  readonly #lines: (Uint8Array | undefined)[] | null;

  constructor({ board, terrain }: Setting) {
    const squares = tileCount(board.grid);
    this.grid = board.grid;
    this.#columns = board.grid.columns;
    this.#rows = board.grid.rows;
    this.doors = board.doors;
    this.onSquares = board.grid.shape !== 'none';
    this.#walls = board.walls;
    this.#wallIndex = board.walls.length > FEW_WALLS ? new SpatialIndex(board.walls, boxAround) : null;
    this.#lines = squares <= FEW_SQUARES ? new Array<undefined>(squares) : null;
    this.#ground = new Uint8Array(squares);
    for (const [kind, tiles] of Object.entries(board.terrain)) {
      const { impassable, blocksSight, hindering } = must(terrain[kind]);
      const flags = (impassable ? IMPASSABLE : 0) | (blocksSight ? OPAQUE : 0) | (hindering ? HINDERING : 0);
      for (const tile of tiles) this.#ground[tile] = (this.#ground[tile] ?? 0) | flags;
    }
    this.#closed = new Census(board.grid, (tile) => this.isClosed(tile));
    this.#cover = new Census(board.grid, (tile) => this.#has(tile, HINDERING));
    this.#opaque = new Census(board.grid, this.#blocksSight);
  }

  /** `tileAt` for one-inch squares, which bots ask far more often than anything else. */
  tileOf(point: Point): Tile {
    const column = point[0] | 0;
    const row = point[1] | 0;
    const isInside = column >= 0 && row >= 0 && column < this.#columns && row < this.#rows;
    return isInside ? row * this.#columns + column : tileAt(this.grid, point);
  }

  /** On squares a diagonal counts as 1. */
  measure(a: Point, b: Point): number {
    return this.onSquares ? Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) : distance(a, b);
  }

  /** Bases keep centres an inch apart, so on an open table a range of 1 reaches whatever is next to it. */
  reachOf(range: number): number {
    return this.onSquares || range === 0 ? range : Math.max(range, NEXT_TO);
  }

  isClosed(tile: Tile): boolean {
    return this.#has(tile, IMPASSABLE);
  }

  isImpassable(point: Point): boolean {
    return this.isClosed(this.tileOf(point));
  }

  isOpaque(point: Point): boolean {
    return this.#has(this.tileOf(point), OPAQUE);
  }

  isHindering(point: Point): boolean {
    return this.#has(this.tileOf(point), HINDERING);
  }

  isOnWall(point: Point): boolean {
    const touches = (from: Point, to: Point) => distanceToSegment(point, from, to) < SLACK;
    return this.#walls.some(([from, to]) => touches(from, to)) || this.doors.some(({ from, to }) => touches(from, to));
  }

  wallBetween(a: Point, b: Point): boolean {
    for (const wall of this.#wallIndex?.touching(boxAround([a, b])) ?? this.#walls) {
      if (crosses(a, b, wall[0], wall[1])) return true;
    }
    return false;
  }

  /** Whether a wall or terrain cuts a line of sight. */
  isBlocked(from: Point, to: Point): boolean {
    return this.onSquares && this.#lines ? this.#line(this.#lines, from, to) === BLOCKED : this.#isScreened(from, to);
  }

  /** The same for the centres of the points' squares, which is remembered. On an open table it is only a bot's guess. */
  looksBlocked(from: Point, to: Point): boolean {
    return this.#lines ? this.#line(this.#lines, from, to) === BLOCKED : this.#isScreened(from, to);
  }

  /** Whether a line of sight that is not blocked crosses hindering terrain. */
  isHindered(from: Point, to: Point): boolean {
    return this.onSquares ? this.looksHindered(from, to) : this.#crossesCover(from, to);
  }

  looksHindered(from: Point, to: Point): boolean {
    if (!this.#lines) return this.#crossesCover(from, to);
    const line = this.#line(this.#lines, from, to);
    if (line !== OPEN) return line === HINDERED;
    const start = this.tileOf(from);
    const end = this.tileOf(to);
    const hindered = this.#crossesCover(centreOf(this.grid, start), centreOf(this.grid, end));
    must(this.#lines[start])[end] = hindered ? HINDERED : CLEAR;
    return hindered;
  }

  /** Whether there is ground that nobody can enter in the box round two points. If not, a line between them need not be walked. */
  mayObstruct(from: Point, to: Point): boolean {
    return this.#closed.anyAround(from, to);
  }

  #line(lines: (Uint8Array | undefined)[], from: Point, to: Point): number {
    const start = this.tileOf(from);
    const end = this.tileOf(to);
    const known = lines[start]?.[end] ?? 0;
    return known === 0 ? this.#trace(lines, start, end) : known;
  }

  /** Sight is the same both ways, so one walk does for both. */
  #trace(lines: (Uint8Array | undefined)[], start: Tile, end: Tile): number {
    const line = this.#isScreened(centreOf(this.grid, start), centreOf(this.grid, end)) ? BLOCKED : OPEN;
    (lines[start] ??= new Uint8Array(lines.length))[end] = line;
    (lines[end] ??= new Uint8Array(lines.length))[start] = line;
    return line;
  }

  #isScreened(from: Point, to: Point): boolean {
    if (this.wallBetween(from, to)) return true;
    return this.#opaque.anyAround(from, to) && !clearSight(this.grid, from, to, this.#blocksSight);
  }

  #crossesCover(from: Point, to: Point): boolean {
    if (!this.#cover.anyAround(from, to)) return false;
    const own = this.tileOf(from);
    return crossings(this.grid, from, to).some(({ tile }) => tile !== own && this.#has(tile, HINDERING));
  }

  readonly #blocksSight = (tile: Tile) => this.#has(tile, OPAQUE);

  #has(tile: Tile, flag: number): boolean {
    return ((this.#ground[tile] ?? 0) & flag) !== 0;
  }
}

/** Makes a function that works something out once for each board. Every game of a scenario shares its board. */
export function perBoard<Value extends object>(make: (setting: Setting) => Value): (setting: Setting) => Value {
  const slotOf = perObject((): { value: Value | null } => ({ value: null }));
  return (setting) => (slotOf(setting.board).value ??= make(setting));
}

export const fieldOf = perBoard((setting) => new Field(setting));
