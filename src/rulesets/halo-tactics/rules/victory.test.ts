import { expect, test } from 'vitest';
import { haloTactics } from '../index.ts';
import { table } from '../testing/table.ts';

const resultOf = (t) => t.game.state.result;

test('HT-24: a side with nobody left loses, and play stops', () => {
  const t = table(['A1 A1', 'A2 A3', 'B1 M1 marine 1']).play('A1 attack B1');
  expect([resultOf(t).winner, t.toAct(), t.ruleAgainst('A2 pass')]).toEqual(['red', null, 'HT-24']);
});

test('HT-24: at the round limit points lost decide, or it is a draw', () => {
  const units = ['A1 A1', 'B1 M1 marine 1', 'B2 T9'];
  expect(resultOf(table(units, { rounds: 1 }).play('A1 attack B1', 'B2 pass')).winner).toBe('red');
  expect(resultOf(table(units, { rounds: 1 }).play('pass all', 'pass all')).winner).toBeNull();
});

test('HT-25: objectives come before points, and an enemy in the radius contests one', () => {
  const fields = { rounds: 1, objectives: [{ id: 'mast', at: 'G3' }] };
  const after = (line) =>
    table(['A1 A1', 'A2 A5', 'B1 M1 marine 1', 'B2 I5'], fields).play('A1 attack B1', line, 'B2 pass');
  expect(resultOf(after('A2 pass')).winner).toBe('blue');
  expect(resultOf(after('A2 move E5')).winner).toBe('red');
});

test('the score rises with damage done, and is the opposite for the other side', () => {
  const t = table(['A1 A1', 'B1 M1']);
  expect(haloTactics.score(t.game.state, 'red')).toBe(0);
  const [red, blue] = ['red', 'blue'].map((side, index) =>
    haloTactics.score((index === 0 ? t.play('A1 attack B1') : t).game.state, side),
  );
  expect(red).toBeGreaterThan(0);
  expect(blue).toBeCloseTo(-red);
});
