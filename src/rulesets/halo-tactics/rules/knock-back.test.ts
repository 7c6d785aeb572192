import { expect, test } from 'vitest';
import { OPEN_TABLE, table } from '../testing/table.ts';

test.each([
  ['an obstacle', ['A1 A3', 'B1 F3'], { blocked: ['G3'] }],
  ['a character', ['A1 A3', 'B1 F3', 'B2 G3'], {}],
  ['the edge', ['A1 A3', 'B1 F3'], { columns: 6 }],
])('HT-23: meeting %s stops a knock back and deals 1', (_, units, map) => {
  expect(table(units, { map }).play('A1 grenade E3').unit('B1')).toMatchObject({ tile: 'F3', health: 1 });
});

test('HT-23: a victim flies straight away from the source, as far as it can', () => {
  const struck = (map) => table(['A1 B2 spartan', 'B1 C3 hunter'], { map }).play('A1 power melee B1').unit('B1');
  expect(struck({})).toMatchObject({ tile: 'E5', health: 7 });
  expect(struck({ blocked: ['E5'] })).toMatchObject({ tile: 'D4', health: 6 });
});

test('HT-23: the farthest victim goes first, and so makes room for the nearer', () => {
  const t = table(['A1 1,5', 'B1 5.6,5', 'B2 6.3,5.7'], { map: OPEN_TABLE }).play('A1 grenade 5,5');
  const flown = t.log().filter(({ text }) => text.includes('knocked back'));
  expect(flown.map(({ unit }) => unit)).toEqual(['B2', 'B1']);
  expect(t.health('B1', 'B2')).toEqual([2, 2]);
});
