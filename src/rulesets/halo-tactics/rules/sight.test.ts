import { expect, test } from 'vitest';
import { OPEN_TABLE, table } from '../testing/table.ts';

test('HT-21: blocking terrain and characters of either side stop sight, and water does not', () => {
  const reason = (units, map = {}) => table(['A1 A1', 'B1 G1', ...units], { map }).refusal('A1 attack B1');
  expect(reason([], { blocked: ['D1'] })).toEqual({
    rule: 'HT-21',
    reason: 'A1 cannot see B1: blocking terrain is in the way.',
  });
  expect(reason(['A2 B1']).reason).toBe('A1 cannot see B1: A2 is in the way.');
  expect(reason(['B2 F1']).rule).toBe('HT-21');
  expect(reason(['B2 H1', 'B3 D2'], { terrain: { water: ['D1'] } })).toBeNull();
});

test('HT-21: a line that clips a square is stopped, and one that touches only its corner is not', () => {
  expect(table(['A1 A1', 'B1 C2', 'B2 B1']).ruleAgainst('A1 attack B1')).toBe('HT-21');
  expect(table(['A1 A1', 'B1 C3', 'B2 B1', 'B3 A2']).ruleAgainst('A1 attack B1')).toBeNull();
});

test('HT-21: on an open table a base an inch across stops sight', () => {
  const past = (place) => table(['A1 2,2', 'B1 9,2', `B2 ${place}`], { map: OPEN_TABLE }).ruleAgainst('A1 attack B1');
  expect([past('5,2.4'), past('5,2.6')]).toEqual(['HT-21', null]);
});

test('HT-21: a character does not hide behind the place that it has left', () => {
  expect(table(['A1 C1', 'B1 G1']).ruleAgainst('A1 move A1 attack B1')).toBeNull();
});
