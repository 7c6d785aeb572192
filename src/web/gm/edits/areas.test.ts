import { expect, test } from 'vitest';
import { areaIn, parseArea, tilesInBox, withTiles } from './areas.ts';

const grid = { shape: 'square', columns: 6, rows: 6, size: 12, labels: 'letters' };

test.each([
  ['A1 : C6,d2; E4', ['A1:C6', 'd2', 'E4']],
  ['3,16:4,18, 5,2', ['3,16:4,18', '5,2']],
  ['(03, 16):(04, 18) (05, 02)', ['(03, 16):(04, 18)', '(05, 02)']],
])('the area %j is read', (text, parts) => expect(parseArea(text)).toEqual(parts));

test('a box adds its tiles to a typed area, and a tap takes one out of a block', () => {
  const zone = { type: 'set-zone', zone: 'blue', area: ['A1:C1'] };
  const boxed = withTiles(grid, zone, tilesInBox(grid, [0, 13, 24, 24]), true);
  expect(areaIn(withTiles(grid, boxed, [1], false))).toEqual(['A1', 'C1', 'A2:B2']);
});
