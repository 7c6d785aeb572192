import { columnOf, rowOf, tileAt, type Tile } from '../../../geometry/index.ts';
import { rangeOver, SQUARE } from '../rules/terrain.ts';
import type { Battle } from '../state.ts';

/** An objective, and how many squares from it a unit holds it. */
export interface Site {
  tile: Tile;
  column: number;
  row: number;
  squares: number;
}

export function sitesOf({ board: { grid }, terms }: Battle): Site[] {
  return terms.objectives.map(({ at, radius }) => {
    const tile = tileAt(grid, at);
    return { tile, column: columnOf(grid, tile), row: rowOf(grid, tile), squares: Math.floor(radius / SQUARE) };
  });
}

export const holds = (site: Site, column: number, row: number): boolean =>
  rangeOver(site.column - column, site.row - row) <= site.squares;
