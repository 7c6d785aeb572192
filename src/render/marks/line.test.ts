import { expect, test } from 'vitest';
import { along } from './line.ts';

test("a line with no length is still where it is, and not in the map's corner", () => {
  expect(
    along(
      [
        [40, 30],
        [40, 30],
      ],
      0,
    ).at,
  ).toEqual([40, 30]);
});
