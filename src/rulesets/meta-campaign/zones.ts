import {
  centreOf,
  distance,
  neighbours,
  tileAt,
  within,
  type Grid,
  type Point,
  type Tile,
} from '../../geometry/index.ts';
import type { Campaign, Zone } from './state.ts';
import { terrainOf } from './terrain.ts';

/** The tile that a point is in, and those whose centres are within so many tiles of its own, nearest first. */
export function tilesAround(grid: Grid, at: Point, radius: number): Tile[] {
  const tiles = new Set([tileAt(grid, at)]);
  const centre = centreOf(grid, tileAt(grid, at));
  for (const tile of tiles) {
    for (const next of neighbours(grid, tile)) {
      if (within(distance(centre, centreOf(grid, next)), radius * grid.size)) tiles.add(next);
    }
  }
  return [...tiles];
}

export const tilesOf = ({ board }: Campaign, { at, radius }: Zone): Tile[] => tilesAround(board.grid, at, radius);

/** Which tiles block sight, by terrain or by smoke (MC-7, FC-38). Null if none does. */
export function sightBlocker(campaign: Campaign): ((tile: Tile) => boolean) | null {
  const { blocksSight, anyBlocksSight } = terrainOf(campaign);
  const smoke = new Set(campaign.zones?.flatMap((zone) => (zone.blocksSight ? tilesOf(campaign, zone) : [])));
  if (smoke.size > 0) return (tile) => blocksSight[tile] === 1 || smoke.has(tile);
  return anyBlocksSight ? (tile) => blocksSight[tile] === 1 : null;
}
