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
import type { Setting } from '../state.ts';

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

const LINES = [undefined, 'blocked', 'clear', 'hindered'] as const;
type Line = NonNullable<(typeof LINES)[number]>;

/** Where something that is put at a point stands: on squares, at the centre of one. */
export function snap(grid: Grid, point: Point): Point {
  return grid.shape === 'none' ? roundPoint(point) : centreOf(grid, tileAt(grid, point));
}

/** Whether a line meets a wall or door. It is always tried from the same end, so that rounding cannot favour one. */
export function crosses(a: Point, b: Point, from: Point, to: Point): boolean {
  const forwards = a[0] < b[0] || (a[0] === b[0] && a[1] <= b[1]);
  return (forwards ? meeting(a, b, from, to) : meeting(b, a, from, to)) !== null;
}

/** What can be worked out from the board alone, with no character or door in the picture. */
export class Field {
  readonly grid: Grid;
  readonly doors: readonly Door[];
  readonly onSquares: boolean;
  readonly #ground: Uint8Array;
  readonly #walls: readonly Segment[];
  readonly #wallIndex: SpatialIndex<Segment> | null;
  readonly #lines: (Uint8Array | undefined)[] | null;

  constructor({ board, terrain }: Setting) {
    const squares = tileCount(board.grid);
    this.grid = board.grid;
    this.doors = board.doors;
    this.onSquares = board.grid.shape !== 'none';
    this.#walls = board.walls;
    this.#wallIndex = board.walls.length > FEW_WALLS ? new SpatialIndex(board.walls, boxAround) : null;
    this.#lines = this.onSquares && squares <= FEW_SQUARES ? new Array<undefined>(squares) : null;
    this.#ground = new Uint8Array(squares);
    for (const [kind, tiles] of Object.entries(board.terrain)) {
      const { impassable, blocksSight, hindering } = must(terrain[kind]);
      const flags = (impassable ? IMPASSABLE : 0) | (blocksSight ? OPAQUE : 0) | (hindering ? HINDERING : 0);
      for (const tile of tiles) this.#ground[tile] = (this.#ground[tile] ?? 0) | flags;
    }
  }

  /** On squares a diagonal counts as 1. */
  readonly measure = (a: Point, b: Point): number =>
    this.onSquares ? Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) : distance(a, b);

  /** Bases keep centres an inch apart, so on an open table a range of 1 reaches whatever is next to it. */
  reachOf(range: number): number {
    return this.onSquares || range === 0 ? range : Math.max(range, NEXT_TO);
  }

  isClosed(tile: Tile): boolean {
    return this.#has(tile, IMPASSABLE);
  }

  isImpassable(point: Point): boolean {
    return this.isClosed(tileAt(this.grid, point));
  }

  isOpaque(point: Point): boolean {
    return this.#has(tileAt(this.grid, point), OPAQUE);
  }

  isHindering(point: Point): boolean {
    return this.#has(tileAt(this.grid, point), HINDERING);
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

  /** What walls and terrain make of a line of sight. */
  line(from: Point, to: Point): Line {
    if (!this.#lines) return this.#trace(from, to);
    const known = (this.#lines[tileAt(this.grid, from)] ??= new Uint8Array(this.#lines.length));
    const tile = tileAt(this.grid, to);
    let line = LINES[known[tile] ?? 0];
    if (!line) known[tile] = LINES.indexOf((line = this.#trace(from, to)));
    return line;
  }

  /** Quicker than `line` on an open table, where nothing is remembered. */
  isBlocked(from: Point, to: Point): boolean {
    return this.#lines ? this.line(from, to) === 'blocked' : this.#isScreened(from, to);
  }

  #isScreened(from: Point, to: Point): boolean {
    return this.wallBetween(from, to) || !clearSight(this.grid, from, to, this.#blocksSight);
  }

  #trace(from: Point, to: Point): Line {
    if (this.#isScreened(from, to)) return 'blocked';
    const own = tileAt(this.grid, from);
    const hindered = crossings(this.grid, from, to).some(({ tile }) => tile !== own && this.#has(tile, HINDERING));
    return hindered ? 'hindered' : 'clear';
  }

  readonly #blocksSight = (tile: Tile) => this.#has(tile, OPAQUE);

  #has(tile: Tile, flag: number): boolean {
    return ((this.#ground[tile] ?? 0) & flag) !== 0;
  }
}

/** Makes a function that works something out once for each board. Every game of a scenario shares its board. */
export function perBoard<Value>(make: (setting: Setting) => Value): (setting: Setting) => Value {
  const made = new WeakMap<object, Value>();
  return (setting) => {
    let value = made.get(setting.board);
    if (value === undefined) made.set(setting.board, (value = make(setting)));
    return value;
  };
}

export const fieldOf = perBoard((setting) => new Field(setting));
