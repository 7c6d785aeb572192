import { tileCount, type Tile } from '../../geometry/index.ts';
import { lookUp, type Board } from '../../kernel/index.ts';
import type { RuleData } from './data/data.ts';
import type { Campaign } from './state.ts';

/** What the terrain does, by tile. Where kinds overlap, the worst going counts. */
export interface TerrainTables {
  /** For a ground unit; Infinity where it cannot go. */
  cost: Float64Array;
  bridgeable: Uint8Array;
  blocksSight: Uint8Array;
  anyBlocksSight: boolean;
  /** For the tiles that have one: the name of their cover, their height, and the Speed that entering costs infantry. */
  cover: Map<Tile, string>;
  heights: Map<Tile, number>;
  tolls: Map<Tile, number>;
  buildings: Set<Tile>;
}

const tables = new WeakMap<Board, { data: RuleData; terrain: TerrainTables }>();

export function terrainOf({ board, data }: Campaign): TerrainTables {
  const kept = tables.get(board);
  if (kept?.data === data) return kept.terrain;

  const count = tileCount(board.grid);
  const terrain: TerrainTables = {
    cost: new Float64Array(count).fill(1),
    bridgeable: new Uint8Array(count),
    blocksSight: new Uint8Array(count),
    anyBlocksSight: false,
    cover: new Map(),
    heights: new Map(),
    tolls: new Map(),
    buildings: new Set(),
  };
  for (const [name, tiles] of Object.entries(board.terrain)) {
    const {
      cost = 1,
      impassable,
      bridgeable,
      blocksSight,
      cover,
      height,
      toll,
      building,
    } = lookUp(data.terrain, name) ?? {};
    for (const tile of tiles) {
      terrain.cost[tile] = Math.max(terrain.cost[tile] ?? 1, impassable ? Infinity : cost);
      if (bridgeable) terrain.bridgeable[tile] = 1;
      if (blocksSight) [terrain.blocksSight[tile], terrain.anyBlocksSight] = [1, true];
      if (cover) terrain.cover.set(tile, name);
      if (height) terrain.heights.set(tile, Math.max(height, terrain.heights.get(tile) ?? 0));
      if (toll) terrain.tolls.set(tile, Math.max(toll, terrain.tolls.get(tile) ?? 0));
      if (building) terrain.buildings.add(tile);
    }
  }
  tables.set(board, { data, terrain });
  return terrain;
}
