import { expect, test } from 'vitest';
import { labelAt, labelOf, legs, lineCost, route } from './index.ts';

const grid = { shape: 'square', columns: 5, rows: 5, size: 12, labels: 'letters' } as const;
const groundWith = (costs) => ({ grid, cost: (tile) => costs[labelOf(grid, tile)] ?? 1 });
const closed = (...labels) => groundWith(Object.fromEntries(labels.map((label) => [label, Infinity])));

test('a line costs its length in each tile times the going there', () => {
  expect(lineCost(groundWith({ B1: 2 }), [6, 6], [30, 6])).toBeCloseTo(36);
});

test('an open line is the route, even over slow ground', () => {
  expect(route(groundWith({ B1: 9 }), [6, 6], [30, 6])).toEqual([[30, 6]]);
});

test('a route goes through the gap in a wall, and every leg can be walked', () => {
  const ground = closed('C1', 'C2', 'C3', 'C5');
  const waypoints = route(ground, [6, 6], [54, 6]);
  expect(waypoints.map((point) => labelAt(grid, point)).join()).toMatch(/4.*E1$/);
  for (const [from, to] of legs([[6, 6], ...waypoints])) expect(lineCost(ground, from, to)).toBeLessThan(Infinity);
});

test('nothing slips between closed squares that meet at a corner', () => {
  expect(route(closed('B1', 'A2'), [6, 6], [18, 18])).toBeNull();
});

test('a unit stranded on closed ground can leave it', () => {
  expect(route(closed('A1'), [6, 6], [18, 6])).toEqual([[18, 6]]);
});
