import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centreOf, distance, distanceToSegment, insidePolygon, tileCount, within } from '../geometry/index.ts';
import { readTiles } from './board.ts';

test.each(['square', 'hex'])('on a %s grid, a shape takes just the tiles whose centres it holds', (shape) => {
  const grid = { shape, columns: 9, rows: 7, size: 12, labels: 'letters' };
  const tiles = Array.from({ length: tileCount(grid) }, (_, tile) => tile);
  const point = fc.tuple(fc.integer({ min: -30, max: 140 }), fc.integer({ min: -30, max: 110 }));
  const agrees = (a, b, c, size) => {
    const shapes = [
      [{ circle: a, radius: size }, (at) => within(distance(at, a), size)],
      [{ polygon: [a, b, c] }, (at) => insidePolygon(at, [a, b, c])],
      [{ line: [a, b], width: size }, (at) => within(distanceToSegment(at, a, b), size / 2)],
      [{ box: [...a, size, size] }, (at) => at.every((value, axis) => value >= a[axis] && value <= a[axis] + size)],
    ];
    for (const [area, holds] of shapes) {
      expect(readTiles(grid, [area], [])).toEqual(tiles.filter((tile) => holds(centreOf(grid, tile))));
    }
  };
  fc.assert(fc.property(point, point, point, fc.integer({ min: 1, max: 60 }), agrees), { seed: 1, numRuns: 300 });
});
