import { expect, test } from 'vitest';
import { centreOf, distance, route } from '../../../geometry/index.ts';
import { Stream } from '../../../kernel/index.ts';
import { Detours } from './detours.ts';

/** A river down the middle of a map, open at one row. */
function riverWithAFord(shape, ford) {
  const grid = { shape, columns: 15, rows: 15, size: 12, labels: 'letters' };
  const cost = (tile) => (tile % 15 === 7 && Math.floor(tile / 15) !== ford ? Infinity : 1 + Number(tile % 4 === 0));
  return { grid, cost };
}

test.each(['square', 'hex'])('a kept way is the one that a new search finds, on %s tiles', (shape) => {
  const random = new Stream(shape);
  for (let march = 0; march < 200; march++) {
    // Few ends and few grounds, so that the same march comes up on one ground and on another.
    const ground = riverWithAFord(shape, random.pick([0, 1, 14, -1]));
    const [from, to] = [random.pick([106, 108]), random.pick([116, 133])].map((tile) => centreOf(ground.grid, tile));
    const tiles = random.pick([20, 1000]);
    const [kept, fresh] = [{ tiles }, { tiles }];
    expect(Detours.on(ground).between(from, to, kept)).toEqual(
      route(ground, from, to, distance(from, to) + 480, fresh),
    );
    expect(kept).toEqual(fresh);
  }
});

test('copies of a ground share their ways', () => {
  const [first, second] = [1, 2].map(() =>
    Detours.on(riverWithAFord('square', 3)).between([6, 90], [174, 90], { tiles: 999 }),
  );
  expect(first).not.toBeNull();
  expect(second).toBe(first);
});
