import { tileCount, type Grid, type Segment, type Tile } from '../../../geometry/index.ts';
import type { Board, TerrainCard } from '../../../kernel/index.ts';
import type { Battle } from '../state.ts';

/** Inches across a square. */
export const SQUARE = 4;

interface TerrainKind extends TerrainCard {
  impassable?: true;
  opaque?: true;
  /** 1 is soft and 2 is hard. */
  cover?: number;
  roofed?: true;
}

export const TERRAIN: readonly TerrainKind[] = [
  { id: 'blocked', look: 'rock', effect: 'Stops movement and sight.', impassable: true, opaque: true },
  { id: 'building', look: 'building', effect: 'Stops movement and sight.', impassable: true, opaque: true },
  { id: 'water', look: 'water', effect: 'Stops movement, but not sight.', impassable: true },
  { id: 'soft-cover', look: 'crates', effect: 'A squad saves on a hit face.', cover: 1 },
  { id: 'hard-cover', look: 'barricade', effect: 'A squad saves on a blank.', cover: 2 },
  { id: 'rubble', look: 'rough', effect: 'Soft cover.', cover: 1 },
  { id: 'structure', look: 'floor', effect: 'Soft cover, and cover counts against artillery.', cover: 1, roofed: true },
  { id: 'road', look: 'road', effect: 'Open ground.' },
];

/** The line between two squares' centres, as far as terrain and walls decide it. */
export interface Line {
  clear: boolean;
  /** The squares in between. */
  through: Tile[];
  /** Each exact corner on the way, from the lower-numbered end. A side is its square, or null where it is solid. */
  corners: [Tile | null, Tile | null][];
}

/** A board with certain doors open, and whatever has been worked out about it so far. */
export class Ground {
  readonly grid: Grid;
  readonly walls: Segment[];
  readonly impassable: Uint8Array;
  readonly opaque: Uint8Array;
  readonly cover: Uint8Array;
  readonly roofed: Uint8Array;
  readonly lines = new Map<number, Line>();
  readonly exits = { infantry: new Map<Tile, Tile[]>(), vehicle: new Map<Tile, Tile[]>() };

  constructor({ grid, terrain, walls, doors }: Board, openDoors: readonly string[]) {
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
    this.impassable = layer((kind) => kind.impassable);
    this.opaque = layer((kind) => kind.opaque);
    this.cover = layer((kind) => kind.cover);
    this.roofed = layer((kind) => kind.roofed);
  }
}

interface Grounds {
  byDoors: Map<string, Ground>;
  latest: Ground;
  latestDoors: readonly string[];
}

const MOST_GROUNDS = 64;
const grounds = new WeakMap<Board, Grounds>();

export function groundOf({ board, openDoors }: Battle): Ground {
  const known = grounds.get(board);
  if (known?.latestDoors === openDoors) return known.latest;
  const byDoors = known && known.byDoors.size < MOST_GROUNDS ? known.byDoors : new Map<string, Ground>();
  const key = openDoors.toSorted().join('\n');
  const latest = byDoors.get(key) ?? new Ground(board, openDoors);
  grounds.set(board, { byDoors: byDoors.set(key, latest), latest, latestDoors: openDoors });
  return latest;
}

/** Squares from one to another, where the first diagonal counts 1 and each later one 2 (DT-5). */
export function rangeBetween({ columns }: Grid, a: Tile, b: Tile): number {
  const across = Math.abs((a % columns) - (b % columns));
  const down = Math.abs(Math.floor(a / columns) - Math.floor(b / columns));
  return across > 0 && down > 0 ? across + down - 1 : across + down;
}
