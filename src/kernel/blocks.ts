import { columnOf, labelOf, rowOf, tileAt, type Grid, type Point, type Tile } from '../geometry/index.ts';

/** Tiles as a person would list them: `A1:C3`, `D2`. */
export function writeBlocks(grid: Grid, tiles: Iterable<Tile>): string[] {
  return blocksOf(grid, tiles).map(
    ([first, last]) => labelOf(grid, first) + (last === first ? '' : `:${labelOf(grid, last)}`),
  );
}

/** Tiles in blocks, each as wide and then as deep as it can be. */
export function blocksOf(grid: Grid, tiles: Iterable<Tile>): [first: Tile, last: Tile][] {
  const left = new Set([...tiles].sort((a, b) => a - b));
  const blocks: [Tile, Tile][] = [];
  for (const first of left) {
    let last = first;
    while (left.has(last + 1) && rowOf(grid, last + 1) === rowOf(grid, first)) last++;
    const width = columnOf(grid, last) - columnOf(grid, first) + 1;
    const rowEndingAt = (end: Tile) => Array.from({ length: width }, (_, step) => end - step);
    for (;;) {
      for (const tile of rowEndingAt(last)) left.delete(tile);
      if (!rowEndingAt(last + grid.columns).every((tile) => left.has(tile))) break;
      last += grid.columns;
    }
    blocks.push([first, last]);
  }
  return blocks;
}

/** The block that has the tiles under two points at its corners. */
export function tilesBetween(grid: Grid, from: Point, to: Point): Tile[] {
  const span = (of: typeof rowOf) => {
    const ends = [from, to].map((point) => of(grid, tileAt(grid, point)));
    const first = Math.min(...ends);
    return Array.from({ length: Math.max(...ends) - first + 1 }, (_, step) => first + step);
  };
  const columns = span(columnOf);
  return span(rowOf).flatMap((row) => columns.map((column) => row * grid.columns + column));
}
