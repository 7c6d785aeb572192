import {
  crossings,
  distance,
  meeting,
  neighbours,
  tileCount,
  type Grid,
  type Ground,
  type Point,
  type Segment,
} from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { perObject } from '../../../kernel/memo.ts';
import type { TerrainKind } from '../data.ts';
import type { Setting } from '../state.ts';
import { LineMemo } from './line-memo.ts';

export const OPEN = 0;
export const LIGHT = 1;
export const HARD = 2;
/** The murk of a square that no sight passes through. */
export const SOLID = 1e9;

/** The table, a square inch at a time, in the form that sight and movement ask of it. */
export interface Terrain {
  grid: Grid;
  cover: Uint8Array;
  /** The cover that a square gives to a figure just behind it. */
  screen: Uint8Array;
  /** The share of a line of sight that an inch of a square uses up. */
  murk: Float64Array;
  /** The walls and shut doors in or beside each square. */
  barriers: (Segment[] | undefined)[];
  /** Nothing on the table blocks sight. */
  clear: boolean;
  /** Lines of sight that have been walked. */
  lines: LineMemo;
  foot: Ground;
  wheels: Ground;
}

export const groundOf = perObject(survey);

function survey({ board, terrain: kinds }: Setting): Terrain {
  const { grid, walls } = board;
  const count = tileCount(grid);
  const layers = Object.entries(board.terrain).map(([name, tiles]) => ({ kind: must(kinds[name]), tiles }));
  const cleared = new Set(layers.flatMap(({ kind, tiles }) => (kind.clears ? tiles : [])));
  /** Where kinds overlap, the greatest value counts. */
  const layer = <Values extends Uint8Array | Float64Array>(values: Values, valueOf: (kind: TerrainKind) => number) => {
    for (const { kind, tiles } of layers) {
      const value = valueOf(kind);
      for (const tile of tiles)
        if (kind.clears || !cleared.has(tile)) values[tile] = Math.max(values[tile] ?? 0, value);
    }
    return values;
  };
  const mover = (closed: (kind: TerrainKind) => boolean, walls: readonly Segment[]): Ground => {
    const costs = layer(new Float64Array(count).fill(1), (kind) => (closed(kind) ? Infinity : (kind.cost ?? 1)));
    return { grid, cost: (tile) => costs[tile] ?? 1, barred: barrier(grid, walls) };
  };

  const shutDoors = board.doors.filter(({ open }) => !open).map(({ from, to }): Segment => [from, to]);
  const barriers = bySquare(grid, [...walls, ...shutDoors]);
  const murk = layer(new Float64Array(count), ({ depth }) => (depth === undefined ? 0 : Math.min(SOLID, 1 / depth)));
  return {
    grid,
    cover: layer(new Uint8Array(count), coverOf),
    screen: layer(new Uint8Array(count), (kind) => (kind.screens ? coverOf(kind) : OPEN)),
    murk,
    barriers,
    clear: barriers.length === 0 && !murk.some(Boolean),
    lines: new LineMemo(),
    foot: mover(({ closedTo }) => closedTo === 'all', walls),
    wheels: mover(({ closedTo }) => closedTo !== undefined, [...walls, ...shutDoors]),
  };
}

const coverOf = ({ cover }: TerrainKind) => (cover ? { light: LIGHT, hard: HARD }[cover] : OPEN);

/** Up to this many walls, trying each is quicker than finding the ones nearby. */
const FEW_WALLS = 32;

function barrier(grid: Grid, walls: readonly Segment[]): Ground['barred'] {
  if (walls.length <= FEW_WALLS) return (from, to) => meetsAny(walls, from, to);
  const squares = bySquare(grid, walls);
  return (from, to) => crossings(grid, from, to).some(({ tile }) => meetsAny(squares[tile], from, to));
}

function bySquare(grid: Grid, segments: readonly Segment[]): Terrain['barriers'] {
  const squares = new Array<Segment[] | undefined>(segments.length > 0 ? tileCount(grid) : 0).fill(undefined);
  for (const segment of segments) {
    const near = crossings(grid, ...segment).flatMap(({ tile }) => [tile, ...neighbours(grid, tile)]);
    for (const tile of new Set(near)) (squares[tile] ??= []).push(segment);
  }
  return squares;
}

export function meetsAny(segments: readonly Segment[] | undefined, a: Point, b: Point): boolean {
  if (segments) for (const segment of segments) if (meeting(a, b, segment[0], segment[1]) !== null) return true;
  return false;
}

/** `tileAt` for the table's one-inch squares, with no point to make. */
function squareAt({ columns, rows }: Grid, x: number, y: number): number {
  return Math.max(0, Math.min(rows - 1, Math.floor(y))) * columns + Math.max(0, Math.min(columns - 1, Math.floor(x)));
}

/** The cover of a figure at `at` from someone at `from`: what it stands in, or a screen just in front of it (AF-27). */
export function coverAt(setting: Setting, from: Point, at: Point): number {
  const { grid, cover, screen } = groundOf(setting);
  let best = cover[squareAt(grid, at[0], at[1])] ?? OPEN;
  const reach = setting.rules.screenReach;
  const range = distance(from, at);
  // Nearer than this, the screen is as much the other's.
  if (range <= 2 * reach) return best;
  for (let step = 1; step <= 2; step++) {
    const part = (reach * step) / (2 * range);
    const tile = squareAt(grid, at[0] + (from[0] - at[0]) * part, at[1] + (from[1] - at[1]) * part);
    best = Math.max(best, screen[tile] ?? OPEN);
  }
  return best;
}
