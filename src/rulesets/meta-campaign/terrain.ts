import { tileCount } from '../../geometry/index.ts';
import { lookUp, type Board } from '../../kernel/index.ts';
import type { RuleData } from './scenario/data.ts';
import type { Campaign } from './state.ts';

/** What the terrain does, by tile. Where kinds overlap, the worst going counts. */
export interface TerrainTables {
  /** For a ground unit; Infinity where it cannot go. */
  cost: Float64Array;
  bridgeable: Uint8Array;
  blocksSight: Uint8Array;
  anyBlocksSight: boolean;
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
  };
  for (const [name, tiles] of Object.entries(board.terrain)) {
    const { cost = 1, impassable, bridgeable, blocksSight } = lookUp(data.terrain, name) ?? {};
    for (const tile of tiles) {
      terrain.cost[tile] = Math.max(terrain.cost[tile] ?? 1, impassable ? Infinity : cost);
      if (bridgeable) terrain.bridgeable[tile] = 1;
      if (blocksSight) [terrain.blocksSight[tile], terrain.anyBlocksSight] = [1, true];
    }
  }
  tables.set(board, { data, terrain });
  return terrain;
}
