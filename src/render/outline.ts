import {
  between,
  centreOf,
  cornersOf,
  legs,
  onMap,
  tileAt,
  type Grid,
  type Segment,
  type Tile,
} from '../geometry/index.ts';

/** The edges of `tiles` that face a tile outside the region, or the map's rim. Each runs clockwise round the region. */
export function outerEdges(grid: Grid, tiles: Iterable<Tile>, region: Pick<ReadonlySet<Tile>, 'has'>): Segment[] {
  return [...tiles].flatMap((tile) => {
    const corners = cornersOf(grid, tile);
    return legs([...corners, ...corners.slice(0, 1)]).filter(([a, b]) => {
      const beyond = between(centreOf(grid, tile), between(a, b, 0.5), 1.5);
      const next = tileAt(grid, beyond);
      return !onMap(grid, beyond) || next === tile || !region.has(next);
    });
  });
}
