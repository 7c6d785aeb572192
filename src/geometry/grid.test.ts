import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as geometry from './index.ts';

const { centreOf, clearSight, crossings, distance, extent, labelOf, neighbours, tileAt, tileCount, tileNamed } =
  geometry;
const gridOf = (shape, labels = 'letters') => ({ shape, columns: 30, rows: 8, size: 12, labels });
const squares = gridOf('square');
const allTiles = (grid) => Array.from({ length: tileCount(grid) }, (_, tile) => tile);
const pointsOn = (grid) => fc.tuple(...extent(grid).map((size) => fc.integer({ min: 0, max: Math.floor(size) })));

test('a boundary belongs to the tile east or south, and the far edges to the last tile', () => {
  const labels = [
    [12, 0],
    [0, 12],
    [11.999, 11.999],
    [360, 96],
  ].map((point) => geometry.labelAt(squares, point));
  expect(labels).toEqual(['B1', 'A2', 'A1', 'AD8']);
});

test.each(['letters', 'numbers', 'compass'])('every label in %s reads back as its tile', (labels) => {
  const grid = gridOf('square', labels);
  expect(allTiles(grid).map((tile) => tileNamed(grid, labelOf(grid, tile)))).toEqual(allTiles(grid));
});

test('a hex holds its own centre, and its neighbours are one tile away', () => {
  const hexes = gridOf('hex');
  for (const tile of allTiles(hexes)) {
    expect(tileAt(hexes, centreOf(hexes, tile))).toBe(tile);
    for (const next of neighbours(hexes, tile))
      expect(distance(centreOf(hexes, tile), centreOf(hexes, next))).toBeCloseTo(12, 2);
  }
});

test('a line through an exact corner skips the squares that it only touches', () => {
  expect(crossings(squares, [6, 6], [30, 30]).map(({ tile }) => labelOf(squares, tile))).toEqual(['A1', 'B2', 'C3']);
});

test.each(['square', 'hex'])('on a %s grid, each stretch of a line lies in the tile that it names', (shape) => {
  const grid = gridOf(shape);
  const lies = (from, to) => {
    for (const { tile, enter, leave } of crossings(grid, from, to)) {
      if (leave - enter > 1e-4) expect(tileAt(grid, geometry.between(from, to, (enter + leave) / 2))).toBe(tile);
    }
  };
  fc.assert(fc.property(pointsOn(grid), pointsOn(grid), lies), { seed: 1, numRuns: 500 });
});

test.each(['square', 'hex'])('on a %s grid, sight is the same both ways', (shape) => {
  const grid = gridOf(shape);
  const blocks = (tile) => tile % 7 === 0;
  const same = (a, b) => clearSight(grid, a, b, blocks) === clearSight(grid, b, a, blocks);
  fc.assert(fc.property(pointsOn(grid), pointsOn(grid), same), { seed: 1, numRuns: 1000 });
});

test('a corner blocks sight only if both of its sides do', () => {
  const across = (...labels) =>
    clearSight(squares, [6, 6], [18, 18], (tile) => labels.includes(labelOf(squares, tile)));
  expect([across('B1'), across('A2'), across('B1', 'A2')]).toEqual([true, true, false]);
});
