import { tileCount, type Grid, type Segment, type Tile } from '../../../geometry/index.ts';
import type { Board, TerrainCard } from '../../../kernel/index.ts';
import { perObject } from '../../../kernel/memo.ts';
import type { Battle, Profile } from '../state.ts';

/** Inches across a square. */
export const SQUARE = 4;

interface TerrainKind extends TerrainCard {
  impassable?: true;
  opaque?: true;
  /** 1 is soft and 2 is hard. */
  cover?: number;
  roofed?: true;
  /** Closed to vehicles, and an obstacle to infantry's sight. */
  trapped?: true;
}

export const TERRAIN: readonly TerrainKind[] = [
  { id: 'blocked', look: 'rock', effect: 'Stops movement and sight.', impassable: true, opaque: true },
  { id: 'building', look: 'building', effect: 'Stops movement and sight.', impassable: true, opaque: true },
  { id: 'water', look: 'water', effect: 'Stops movement, but not sight.', impassable: true },
  { id: 'soft-cover', look: 'crates', effect: 'A squad saves on a hit face.', cover: 1 },
  { id: 'hard-cover', look: 'barricade', effect: 'A squad saves on a blank.', cover: 2 },
  { id: 'crates', look: 'crates', effect: 'Soft cover.', cover: 1 },
  {
    id: 'tank-traps',
    look: 'tank-traps',
    effect: "Hard cover. Stops vehicles, and infantry's sight.",
    cover: 2,
    trapped: true,
  },
  { id: 'rubble', look: 'rough', effect: 'Soft cover.', cover: 1 },
  {
    id: 'structure',
    look: 'floor',
    effect: 'Soft cover, or hard further in, even against artillery.',
    cover: 1,
    roofed: true,
  },
  { id: 'road', look: 'road', effect: 'Open ground.' },
];

/** The line between two squares' centres, as far as terrain and walls decide it. */
export interface Line {
  clear: boolean;
  /** Whether it crosses a wall or a shut door. */
  walled: boolean;
  /** The squares in between. */
  through: Tile[];
  /** Each exact corner on the way, from the lower-numbered end. A side is its square, or null where it is solid. */
  corners: [Tile | null, Tile | null][];
  /**
   * The squares that could hide one end from the other, in pairs: sight is stopped where both of a pair are filled. A square
   * that the line runs through is paired with itself. Null if terrain or a wall stops it anyway.
   */
  gates: readonly Tile[] | null;
}

/** A step that terrain and walls allow. */
export interface Exit {
  tile: Tile;
  diagonal: boolean;
  /** The squares that a diagonal step brushes, where those are open. */
  flanks: Tile[];
}

const fixedLinesOf = perObject<Board, Ground['fixedLines']>(() => []);

/** A board with certain doors open, and whatever has been worked out about it so far. */
export class Ground {
  readonly grid: Grid;
  readonly walls: Segment[];
  /** Open or shut. */
  readonly doors: Board['doors'];
  readonly impassable: Uint8Array;
  readonly opaque: Uint8Array;
  readonly cover: Uint8Array;
  readonly roofed: Uint8Array;
  readonly trapped: Uint8Array;
  /** By the lower-numbered end, and then by how much higher the other is. All grounds of a board share them. Null at a door. */
  readonly fixedLines: (Line | null | undefined)[][];
  /** Likewise those that meet a door, which are this ground's own. */
  readonly doorLines: (Line | undefined)[][] = [];
  readonly exits: Record<Profile['class'], (Exit[] | undefined)[]> = { infantry: [], vehicle: [] };
  /** Room for whoever is working out a move to mark the units. It is all zeros between uses. */
  readonly crowd: Uint8Array;

  constructor(board: Board, openDoors: readonly string[]) {
    const { grid, terrain, walls, doors } = board;
    const layer = (valueOf: (kind: TerrainKind) => number | true | undefined) => {
      const values = new Uint8Array(tileCount(grid));
      for (const kind of TERRAIN) {
        for (const tile of terrain[kind.id] ?? []) values[tile] = (values[tile] ?? 0) + Number(valueOf(kind) ?? 0);
      }
      return values;
    };
    const shut = doors.filter(({ id }) => !openDoors.includes(id));
    this.grid = grid;
    this.walls = [...walls, ...shut.map(({ from, to }): Segment => [from, to])];
    this.doors = doors;
    this.fixedLines = fixedLinesOf(board);
    this.impassable = layer((kind) => kind.impassable);
    this.opaque = layer((kind) => kind.opaque);
    this.cover = layer((kind) => kind.cover);
    this.roofed = layer((kind) => kind.roofed);
    this.trapped = layer((kind) => kind.trapped);
    this.crowd = new Uint8Array(tileCount(grid));
  }

  isClosedTo(kind: Profile['class'], tile: Tile): boolean {
    return this.impassable[tile] !== 0 || (kind === 'vehicle' && this.trapped[tile] !== 0);
  }
}

const MOST_GROUNDS = 64;
const grounds = new WeakMap<Board, Map<string, Ground>>();
/** Nearly every call asks about the same ground as the one before. */
let latest: { board: Board; openDoors: readonly string[]; ground: Ground } | undefined;

export function groundOf({ board, openDoors }: Battle): Ground {
  if (latest?.board === board && latest.openDoors === openDoors) return latest.ground;
  const known = grounds.get(board);
  const byDoors = known && known.size < MOST_GROUNDS ? known : new Map<string, Ground>();
  const key = openDoors.toSorted().join('\n');
  const ground = byDoors.get(key) ?? new Ground(board, openDoors);
  grounds.set(board, byDoors.set(key, ground));
  latest = { board, openDoors, ground };
  return ground;
}

/** Squares from one to another, where the first diagonal counts 1 and each later one 2 (DT-5). */
export function rangeBetween({ columns }: Grid, a: Tile, b: Tile): number {
  return rangeOver((a % columns) - (b % columns), Math.floor(a / columns) - Math.floor(b / columns));
}

/** The same, given how many columns and rows apart they are. */
export function rangeOver(columns: number, rows: number): number {
  const squares = Math.abs(columns) + Math.abs(rows);
  return columns !== 0 && rows !== 0 ? squares - 1 : squares;
}
