import { describe, expect, test } from 'vitest';
import { gridOf } from '../../../formats/scenario-file.ts';
import { centreIn, tileNamed } from '../../../geometry/index.ts';
import { fitsOf, lineUp } from './line-up.ts';
import { regrid } from './regrid.ts';
import { brushed, paint } from './terrain.ts';
import { addDoor, addWall, followPicture, removeBarrier } from './walls.ts';

const scenario = (map, more = {}) => ({ ruleset: 'meta-campaign', map: { columns: 6, rows: 6, ...map }, ...more });
const GRID = gridOf(scenario({}));
const tiles = (labels) => labels.split(' ').map((label) => tileNamed(GRID, label));

describe('terrain', () => {
  test('is written in blocks', () => {
    const painted = paint(scenario({}), GRID, 'woods', tiles('B2 C2 B3 C3 B4 F1 A2'));
    expect(painted.map.terrain.woods).toEqual(['F1', 'A2:C2', 'B3:C3', 'B4']);
    expect(paint(painted, GRID, 'woods', tiles('A2 B4'), true).map.terrain.woods).toEqual(['F1', 'B2:C3']);
  });

  test('keeps a shape until part of it is erased', () => {
    const pond = { box: [0, 0, 24, 12] };
    const painted = paint(scenario({ terrain: { water: [pond] } }), GRID, 'water', tiles('B1 D4'));
    expect(painted.map.terrain.water).toEqual([pond, 'D4']);
    expect(paint(painted, GRID, 'water', tiles('A1'), true).map.terrain.water).toEqual(['B1', 'D4']);
  });

  test('a quick stroke leaves no gaps, and paints nothing off the map', () => {
    expect(
      brushed(
        GRID,
        [
          [6, 6],
          [200, 6],
        ],
        0,
      ),
    ).toEqual(tiles('A1 B1 C1 D1 E1 F1'));
    expect(brushed(GRID, [[30, 30]], 1)).toHaveLength(9);
  });
});

describe('walls', () => {
  const room = addWall(addWall(scenario({}), [0, 12], [48, 12]), [48, 12], [48, 36]);

  test('one that starts where the last ended continues it', () => {
    expect(room.map.walls).toEqual([
      [
        [0, 12],
        [48, 12],
        [48, 36],
      ],
    ]);
  });

  test('a door drawn along one, in either direction, takes that part of it', () => {
    const { walls, doors } = addDoor(room, [24, 12], [12, 12]).map;
    expect(walls).toEqual([
      [
        [0, 12],
        [12, 12],
      ],
      [
        [24, 12],
        [48, 12],
        [48, 36],
      ],
    ]);
    expect(doors).toEqual([{ id: 'DOOR-1', from: [24, 12], to: [12, 12] }]);
  });

  test('only the straight piece that is tapped is demolished', () => {
    expect(removeBarrier(room, GRID, [20, 13]).map.walls).toEqual([
      [
        [48, 12],
        [48, 36],
      ],
    ]);
    expect(removeBarrier(room, GRID, [20, 30])).toBe(room);
  });
});

test('a smaller map cuts terrain off, but a unit beyond its edge comes back when it grows', () => {
  const file = scenario(
    { terrain: { woods: ['C1:F1'] } },
    {
      units: [
        { id: 'A', at: 'F2' },
        { id: 'B', at: 'F6' },
      ],
    },
  );
  const small = regrid(file, GRID, { ...GRID, columns: 4, rows: 4, labels: 'compass' });
  expect(small.map.terrain.woods).toEqual(['4N/3E:4N/4E']);
  expect(regrid(small, gridOf(small), GRID).units).toEqual([
    { id: 'A', at: 'F2' },
    { id: 'B', at: [66, 66] },
  ]);
});

test('another layout rewrites each label, keeps its side, and drops what the new grid cannot follow', () => {
  const file = scenario({ terrain: { woods: ['B1:C2'] } }, { units: [{ id: 'A', at: 'C2 NE' }] });
  const layout = { labels: 'numbers', pointy: true, firstColumn: 0, rowsFrom: 'bottom', separator: 'colon', digits: 2 };
  const hexes = regrid(file, GRID, { ...GRID, shape: 'hex', ...layout });
  expect(hexes.map).toEqual({ columns: 6, rows: 6, grid: 'hex', ...layout, terrain: { woods: ['01:06:02:05'] } });
  expect(hexes.units[0].at).toBe('02:05 NE');
  const back = { ...gridOf(hexes), shape: 'square', labels: 'letters', rowsFrom: 'top', digits: 1 };
  expect(regrid(hexes, gridOf(hexes), back)).toEqual(file);
});

describe('lining a picture up', () => {
  const line = (map, picture, ...marks) => {
    const file = scenario(map);
    const grid = gridOf(file);
    const landmarks = marks.map(([tile, ...pixel]) => ({ tile, pixel }));
    return lineUp(file, grid, fitsOf({ grid, shapes: ['square', 'hex'], picture, landmarks, resize: true })[0]).map;
  };
  // Ten by eight tiles of 60 pixels, with a margin of 30 all round.
  const FRAMED = { width: 660, height: 540 };
  const LAID = { columns: 10, rows: 8, imageBox: [-6, -6, 132, 108] };

  test('finds its scale, its margin and how many tiles it has', () => {
    expect(line({}, FRAMED, ['B2', 120, 120], ['J8', 600, 480])).toEqual(LAID);
  });

  test('from two tiles of one row, and in either order', () => {
    expect(line({}, FRAMED, ['J1', 600, 60], ['A1', 60, 60])).toEqual(LAID);
  });

  test('with compass labels, which count from the south', () => {
    const map = line({ labels: 'compass' }, FRAMED, ['1N/1E', 60, 480], ['7N/9E', 540, 120]);
    expect(map).toEqual({ ...LAID, labels: 'compass' });
  });

  test('from places in inches', () => {
    expect(line({}, FRAMED, ['[0, 0]', 30, 30], ['[120, 96]', 630, 510])).toEqual(LAID);
  });

  test('on hexes', () => {
    const pixel = (column, row) => centreIn({ ...GRID, shape: 'hex' }, column, row).map((inches) => inches * 5);
    const map = line({ grid: 'hex' }, { width: 537, height: 510 }, ['A1', ...pixel(0, 0)], ['J8', ...pixel(9, 7)]);
    expect(map).toEqual({ grid: 'hex', columns: 10, rows: 8, imageBox: [0, 0, 107.4, 102] });
  });

  test('refuses marks that cannot be right', () => {
    expect(() => line({}, FRAMED, ['B2', 120, 120], ['B2', 600, 480])).toThrow('two different tiles');
    expect(() => line({}, FRAMED, ['J8', 120, 120], ['B2', 600, 480])).toThrow('do not lie as J8 and B2 do');
    expect(() => line({}, FRAMED, ['A1', 120, 120], ['the mill', 600, 480])).toThrow('They are like C4');
    expect(() => line({}, FRAMED, ['A1', 0, 0], ['J8', 1, 1])).toThrow('a side has 1 to 500');
  });
});

test('walls and doors follow a picture that is moved and scaled', () => {
  const barriers = {
    walls: [
      [
        [0, 0],
        [6, 3],
      ],
    ],
    doors: [{ id: 'D', from: [3, 3], to: [3, 6], open: true }, { id: 'E' }],
  };
  const before = scenario({ image: 'keep.png', ...barriers }, { ruleset: 'halo-tactics' });
  const after = { ...before, map: { ...before.map, imageBox: [1, -1, 12, 18] } };
  expect(followPicture(before, gridOf(before), after).map).toMatchObject({
    walls: [
      [
        [1, -1],
        [13, 8],
      ],
    ],
    doors: [{ id: 'D', from: [7, 8], to: [7, 17], open: true }, { id: 'E' }],
  });
});
