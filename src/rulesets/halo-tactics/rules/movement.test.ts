import { expect, test } from 'vitest';
import { OPEN_TABLE, table } from '../testing/table.ts';

test('HT-5, HT-21: a move is up to Speed, and a diagonal counts as 1', () => {
  const t = table(['A1 A1', 'B1 T10']);
  expect(t.refusal('A1 move H1')).toEqual({
    rule: 'HT-5',
    reason: 'A1 may move 6 squares, and it is 7 squares to H1.',
  });
  expect(t.ruleAgainst('A1 move A11')).toBe('HT-5');
  expect(t.play('A1 move G7').unit('A1').tile).toBe('G7');
});

test('HT-19: at half Health the wounded Speed applies', () => {
  expect(table(['A1 A1 marine 3', 'B1 T10']).ruleAgainst('A1 move G1')).toBeNull();
  const t = table(['A1 A1 marine 2', 'B1 T10']);
  expect([t.ruleAgainst('A1 move G1'), t.ruleAgainst('A1 move F1')]).toEqual(['HT-5', null]);
});

test('HT-21: nobody moves onto or through a character or blocking terrain', () => {
  const t = table(['A1 A1', 'A2 C1', 'B1 T1'], { map: { blocked: ['A2:H2'] } });
  expect(['C1', 'D1', 'B2'].map((tile) => t.ruleAgainst(`A1 move ${tile}`))).toEqual(['HT-21', 'HT-21', 'HT-21']);
  expect(t.ruleAgainst('A1 move A3')).toBe('HT-5');
});

test('HT-29: a move finds the shortest way round, through any squares that it names', () => {
  const t = table(['A1 A1', 'B1 T10'], { map: { blocked: ['B1:B2'] } });
  expect(t.ruleAgainst('A1 move A5 C1')).toBe('HT-5');
  expect(t.play('A1 move C1').log().at(-2).text).toBe('A1 moves 4 squares to C1.');
});

test('HT-29: a diagonal passes between characters, but not between blocked squares', () => {
  expect(table(['A1 A1', 'B1 B1', 'B2 A2']).ruleAgainst('A1 move B2')).toBeNull();
  expect(table(['A1 A1', 'B1 T1'], { map: { blocked: ['B1', 'A2'] } }).ruleAgainst('A1 move B2')).toBe('HT-5');
});

test('HT-29: an open table is measured in inches, and bases do not overlap', () => {
  const t = table(['A1 2,2', 'B1 5,2'], { map: OPEN_TABLE });
  expect(['7,7', '4.5,2', '8,2', '4,2', '7,2'].map((to) => t.ruleAgainst(`A1 move ${to}`))).toEqual([
    'HT-5',
    'HT-21',
    'HT-21',
    null,
    null,
  ]);
  expect(t.play('A1 move 5.6,6.8').unit('A1')).toMatchObject({ x: 5.6, y: 6.8 });
});

test.each([{}, OPEN_TABLE])('HT-21: a wall at any angle stops movement and sight, on %j', (grid) => {
  // prettier-ignore
  const t = table(['A1 C5', 'B1 H5'], { map: { ...grid, walls: [[[3.2, 0], [6.9, 10]]] } });
  expect([t.ruleAgainst('A1 move G5'), t.ruleAgainst('A1 attack B1')]).toEqual(['HT-5', 'HT-21']);
});
