import { expect, test } from 'vitest';
import { project } from '../../campaign/pictures/index.ts';
import { pointNamed } from '../../geometry/index.ts';
import { slid, tapsFor } from './placing.ts';

const grid = { shape: 'square', labels: 'letters', columns: 10, rows: 8, size: 12 };

test.each([
  ['a tilted one', { width: 800, height: 600, toMap: [0.1, 0.01, 5, -0.01, 0.1, 9, 1e-5, 2e-5, 1] }],
  ['one within a tile', { width: 40, height: 40, toMap: [0.1, 0, 13, 0, 0.1, 13, 0, 0, 1] }],
])('a dragged picture is sent as two taps that put it where it was let go: %s', (_, placement) => {
  const moved = slid(placement, [3, -2]);
  const [x, y] = project(placement.toMap, [30, 20]);
  expect(project(moved.toMap, [30, 20])).toEqual([expect.closeTo(x + 3), expect.closeTo(y - 2)]);
  const taps = tapsFor(grid, moved);
  expect(taps[0].tile).not.toBe(taps[1].tile);
  for (const { pixel, tile } of taps)
    expect(project(moved.toMap, pixel)).toEqual(pointNamed(grid, tile).map((inches) => expect.closeTo(inches)));
});
