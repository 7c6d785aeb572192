import { expect, test } from 'vitest';
import { BULKHEAD, OPEN_TABLE, table } from '../testing/table.ts';

const map = BULKHEAD;
const openDoors = (t) => t.game.state.openDoors;

test('HT-13: a closed door stops movement and sight', () => {
  const t = table(['A1 E3', 'B1 J3'], { map });
  expect([t.ruleAgainst('A1 move F3'), t.ruleAgainst('A1 attack B1')]).toEqual(['HT-13', 'HT-13']);
});

test.each([{}, OPEN_TABLE])('HT-10: a character moves and opens the door that it ends next to, on %j', (grid) => {
  const t = table(['A1 A3', 'A2 B3', 'B1 J3'], { map: { ...map, ...grid } });
  expect(t.ruleAgainst('A2 move D3 open D1')).toBe('HT-10');
  expect(openDoors(t.play('A2 move E3 open D1', 'A1 pass'))).toEqual(['D1']);
  expect(t.play('B1 attack A2').health('A2')).toEqual([3]);
});

test('HT-11: it opens a door that it starts next to and moves up to 4, and the door shuts behind it', () => {
  const t = table(['A1 E3', 'A2 C3', 'B1 T1'], { map });
  expect([t.ruleAgainst('A2 open D1 move D3'), t.ruleAgainst('A1 open D1 move J3')]).toEqual(['HT-11', 'HT-11']);
  t.play('A1 open D1 move I3');
  expect([t.unit('A1').tile, openDoors(t)]).toEqual(['I3', []]);
});

test('HT-12: it opens a door and attacks through it at −3', () => {
  const after = (dice) => table(['A1 E3', 'B1 J3'], { map, rolls: { A1: dice } }).play('A1 open D1 attack B1');
  expect([after([4, 5]).health('B1'), after([5, 5]).health('B1')]).toEqual([[4], [3]]);
  expect(table(['A1 D3', 'B1 J3'], { map }).ruleAgainst('A1 open D1 attack B1')).toBe('HT-12');
});

test('HT-13: a door stays open while anyone is next to it, and shuts when the last is knocked out', () => {
  const t = table(['A1 E3 marine 1', 'A2 E2', 'B1 J3'], { map }).play('A1 open D1');
  expect(t.ruleAgainst('A2 open D1')).toBe('HT-13');
  expect(openDoors(t.play('A2 move A1'))).toEqual(['D1']);
  expect(openDoors(t.play('B1 attack A1'))).toEqual([]);
});

test('HT-30: a door that is left behind shuts before the attack', () => {
  const t = table(['A1 E3', 'B1 J3'], { map: { ...map, doors: [{ ...map.doors[0], open: true }] } });
  expect([t.ruleAgainst('A1 move C3 attack B1'), t.ruleAgainst('A1 attack B1 move C3')]).toEqual(['HT-13', null]);
});

test('HT-30: a square that touches a door by a corner is next to it', () => {
  const t = table(['A1 E2', 'A2 E5', 'B1 T1'], { map });
  expect([t.ruleAgainst('A1 open D1'), t.ruleAgainst('A2 open D1')]).toEqual([null, 'HT-11']);
});
