import { expect, test } from 'vitest';
import { pointNamed } from '../../../geometry/index.ts';
import { tilesBetween } from '../../../kernel/blocks.ts';
import { areaIn, parseArea, withTiles } from './areas.ts';

const grid = { shape: 'square', columns: 6, rows: 6, size: 12, labels: 'letters' };

test.each([
  ['A1 : C6,d2; E4', ['A1:C6', 'd2', 'E4']],
  ['3,16:4,18, 5,2', ['3,16:4,18', '5,2']],
  ['(03, 16):(04, 18) (05, 02)', ['(03, 16):(04, 18)', '(05, 02)']],
])('the area %j is read', (text, parts) => expect(parseArea(text)).toEqual(parts));

test('a box adds its tiles to a typed area, and a tap takes one out of a block', () => {
  const zone = { type: 'set-zone', zone: 'blue', area: ['A1:C1'] };
  const boxed = withTiles(grid, zone, tilesBetween(grid, [1, 13], [23, 23]), true);
  expect(areaIn(withTiles(grid, boxed, [1], false))).toEqual(['A1:A2', 'C1', 'B2']);
});

test.each(['square', 'hex'])('a drag on a %s grid takes in the tiles at both its ends, as one block', (shape) => {
  const map = { ...grid, shape };
  const dragged = (from, to, by) => {
    const [[x, y], [u, v]] = [from, to].map((label) => pointNamed(map, label));
    const tiles = tilesBetween(map, [x + by, y + by], [u - by, v - by]);
    return areaIn(withTiles(map, { type: 'set-zone', zone: 'blue', area: [] }, tiles, true));
  };
  expect([dragged('E1', 'F6', 1), dragged('D2', 'A5', -1)]).toEqual([['E1:F6'], ['A2:D5']]);
});
