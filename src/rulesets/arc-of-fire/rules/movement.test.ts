import { expect, test } from 'vitest';
import { box, duel } from '../testing/table.ts';

test('AF-22: a figure moves 6 inches, or 3 if wounded, and stays on the table', () => {
  const table = duel({ a: { at: [2, 10], figures: [{}, { wounded: true }] } });
  expect(['A.1 move 2,3.9', 'A.2 move 3,6.9', 'A.1 move -1,10'].map(table.refuses)).toEqual([
    'AF-22',
    'AF-22',
    'AF-22',
  ]);
  table.play('A.1 move 2,4', 'A.2 move 3,7');
  expect([table.place('A.1'), table.place('A.2')]).toEqual([
    [2, 4],
    [3, 7],
  ]);
});

test('AF-22: rough ground costs double, and waypoints are measured', () => {
  const table = duel({ map: { terrain: { rough: box(0, 0, 48, 8) } } });
  expect(['A.1 move 10,5.9', 'A.1 move 14,10 10,10'].map(table.refuses)).toEqual(['AF-22', 'AF-22']);
  expect(table.refuses('A.1 move 10,6')).toBeUndefined();
});

test('AF-22, AF-29: a vehicle has its own rate, and keeps out of woods except by road', () => {
  const terrain = { woods: box(14, 0, 4, 48), road: box(14, 9, 4, 2) };
  const table = duel({ a: { type: 'truck' }, map: { terrain } });
  expect(table.refuses('A.1 move 15,5')).toBe('AF-29');
  expect(table.refuses('A.1 move 19,3')).toBe('AF-22');
  expect(table.play('A.1 move 22,10').place('A.1')).toEqual([22, 10]);
});

test('AF-27, AF-29: closed ground is named as the reason, at either end of a move', () => {
  const map = { terrain: { woods: box(7, 7, 7, 6), water: box(10, 4, 2, 2) } };
  expect(duel({ map }).refuses('A.1 move 10,5')).toBe('AF-27');
  expect(duel({ map, a: { type: 'truck', at: [10, 14] } }).refuses('A.1 move 10,10')).toBe('AF-29');
  // Games were once begun with a vehicle in the depths of a wood.
  const stranded = duel({ map, a: { type: 'truck', at: [10, 10] } });
  expect(stranded.refuses('A.1 move 10,15')).toBe('AF-29');
});

test('AF-22: a figure that ends more than 4 inches from its comrades leaves the unit Confused', () => {
  const modeAfter = (...lines) =>
    duel()
      .play(...lines, 'A done')
      .unit('A').mode;
  expect(modeAfter('A.1 move 7,10')).toBe('advance');
  expect(modeAfter('A.1 move 6.9,10')).toBe('confused');
  expect(modeAfter('A.1 move 5,10', 'A.2 move 6,10')).toBe('advance');
  expect(
    duel({ a: { health: 1 } })
      .play('A.1 move 5,10', 'A done')
      .unit('A').mode,
  ).toBe('advance');
});

test('AF-27: a move goes round a wall if it can, and through a door on foot', () => {
  const map = {
    walls: [
      [
        [9, 9],
        [11, 9],
      ],
      [
        [14, 9],
        [30, 9],
      ],
    ],
    doors: [{ id: 'D', from: [11, 9], to: [14, 9] }],
  };
  const table = duel({ map }).play('A.1 move 10,8', 'A.3 move 12,4');
  expect(table.events('moved').map(({ path }) => path.length > 2)).toEqual([true, false]);
  expect(duel({ map, a: { at: [22, 10] } }).refuses('A.1 move 22,8')).toBe('AF-22');
});

test('AF-33: a unit moves in formation, each figure as far as it can', () => {
  const table = duel({ a: { figures: [{}, {}, { wounded: true }, { broken: true }] } }).play('A move 10,4');
  expect(table.unit('A').figures.map(({ x, y }) => [x, y])).toEqual([
    [10, 4],
    [11, 4],
    [12, 7],
    [13, 10],
  ]);
});

test('AF-33: figures whose way is shut follow the one ahead', () => {
  const table = duel({ map: { terrain: { water: box(11, 6, 20, 3) } } }).play('A move 10,5', 'A done');
  expect(table.unit('A').mode).toBe('advance');
  expect(table.figure('A.2').y).toBeLessThan(7);
});
