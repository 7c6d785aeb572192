import {
  between,
  centreOf,
  columnOf,
  cornersOf,
  legs,
  onMap,
  rowOf,
  tileAt,
  type Box,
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

/** The tiles of the rows and columns that a box and a margin round it span, in order. */
export function tilesAbout(grid: Grid, box: Box, margin: number): Tile[] {
  const first = tileAt(grid, [box[0] - margin, box[1] - margin]);
  const last = tileAt(grid, [box[2] + margin, box[3] + margin]);
  const [west, east] = [columnOf(grid, first), columnOf(grid, last)];
  const found: Tile[] = [];
  for (let row = rowOf(grid, first); row <= rowOf(grid, last); row++) {
    for (let column = west; column <= east; column++) found.push(row * grid.columns + column);
  }
  return found;
}
