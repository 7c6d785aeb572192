import { expect, test } from 'vitest';
import { Stream } from '../../../kernel/index.ts';
import { box, duel, scenarioOf } from '../testing/table.ts';
import { coverAt, HARD, OPEN } from './ground.ts';
import { inSight } from './sight.ts';

const settingOf = (map) => scenarioOf([], { map }).setting;

test('AF-27: sight passes through 3 inches of woods and no more', () => {
  const setting = settingOf({ terrain: { woods: box(10, 0, 10, 48) } });
  expect([inSight(setting, [0, 5], [13, 5]), inSight(setting, [0, 5], [13.1, 5])]).toEqual([true, false]);
});

test('AF-27: walls and shut doors stop sight, and open doors do not', () => {
  const doors = [
    { id: 'shut', from: [10, 4], to: [10, 6] },
    { id: 'open', from: [10, 6], to: [10, 8], open: true },
  ];
  const setting = settingOf({
    walls: [
      [
        [10, 0],
        [10, 4],
      ],
    ],
    doors,
  });
  expect([2, 5, 7].map((y) => inSight(setting, [0, y], [20, y]))).toEqual([false, false, true]);
});

test('AF-27: sight grazes one blocked corner, but does not slip between two', () => {
  expect(inSight(settingOf({ blocked: ['B1'] }), [0.5, 0.5], [3.5, 3.5])).toBe(true);
  expect(inSight(settingOf({ blocked: ['B1', 'A2'] }), [0.5, 0.5], [3.5, 3.5])).toBe(false);
});

test('AF-27: sight is the same both ways', () => {
  const setting = settingOf({ blocked: box(20, 20, 4, 4), terrain: { woods: [{ circle: [10, 30], radius: 5 }] } });
  const random = new Stream('sight');
  const point = () => [random.below(97) / 2, random.below(97) / 2];
  const pairs = Array.from({ length: 2000 }, () => [point(), point()]);
  expect(pairs.map(([a, b]) => inSight(setting, a, b))).toEqual(pairs.map(([a, b]) => inSight(setting, b, a)));
});

test('AF-27: a barricade covers a figure just behind it, from the front only', () => {
  const setting = settingOf({ terrain: { barricade: box(10, 0, 1, 48) } });
  const covers = [
    [
      [0, 5],
      [11.5, 5],
    ],
    [
      [0, 5],
      [13, 5],
    ],
    [
      [20, 5],
      [11.5, 5],
    ],
  ];
  expect(covers.map(([from, at]) => coverAt(setting, from, at))).toEqual([HARD, OPEN, OPEN]);
});

test('AF-27: a figure cannot fire at one that it cannot see, though its unit is spotted', () => {
  expect(
    duel({
      map: {
        walls: [
          [
            [9, 17],
            [10.5, 17],
          ],
        ],
      },
    }).refuses('A.1 fire B.1'),
  ).toBe('AF-27');
});
