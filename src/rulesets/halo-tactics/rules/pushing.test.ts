import { expect, test } from 'vitest';
import { table } from '../testing/table.ts';

const SQUADS = ['A1 A1', 'A2 A3', 'A3 M5', 'A4 N5', 'B1 M1', 'B2 T10'];

test('HT-16: a character with no token pushes a teammate within 12, who acts again at once', () => {
  const t = table(SQUADS).play('A1 attack B1');
  expect(['A4 push A1', 'A1 push A2', 'A2 push B1', 'A2 push A2'].map(t.ruleAgainst)).toEqual(Array(4).fill('HT-16'));
  expect(t.play('A3 push A1').ruleAgainst('A2 pass')).toBe('HT-16');
  t.play('A1 attack B1');
  expect([t.unit('A1').tokens, t.unit('B1').health]).toEqual([2, 2]);
});

test('HT-17: the damage comes after the action, which still uses the fresh column', () => {
  const t = table(['A1 A1 marine 3', 'A2 A3', 'B1 T1']).play('A1 pass', 'A2 push A1');
  expect(t.health('A1')).toEqual([3]);
  expect(t.play('A1 move G1').health('A1', 'A2')).toEqual([2, 4]);
});

test('HT-17: a shield does not reduce it', () => {
  const t = table(['A1 A1 spartan', 'A2 A3', 'B1 T1']).play('A1 pass', 'A2 push A1', 'A1 pass');
  expect(t.unit('A1')).toMatchObject({ health: 9, shield: 1 });
});

test('HT-17: a second token from a power hurts too', () => {
  const t = table(['A1 A1', 'B1 D1 grunt', 'B2 T1 grunt']).play('A1 pass', 'B1 power overcharge A1');
  expect(t.unit('A1')).toMatchObject({ tokens: 2, health: 3 });
});

test('HT-18: the teammate must have activated; pushing uses one activation, and leaves a token on the giver', () => {
  const t = table(SQUADS);
  expect(t.ruleAgainst('A2 push A1')).toBe('HT-18');
  t.play('A1 pass', 'A2 push A1', 'A1 pass');
  expect([t.unit('A2').tokens, t.toAct()]).toEqual([1, 'blue']);
});

test('HT-4, HT-18: pushed again, it stays at two tokens and is hurt again, even to a knock-out', () => {
  const t = table(['A1 A1 marine 2', ...SQUADS.slice(1)]).play('A1 pass', 'A2 push A1', 'A1 pass', 'pass all');
  expect(t.play('A3 push A1', 'A1 pass').unit('A1')).toMatchObject({ tokens: 2, health: 0 });
  expect(t.toAct()).toBe('red');
});

test('HT-27: a token from a power takes the activation, but leaves a push possible', () => {
  const t = table(['A1 A1 odst', 'B1 D1', 'B2 T1', 'B3 D5']).play('A1 power flashbang B1');
  expect(t.unit('B1')).toMatchObject({ tokens: 1, health: 4 });
  expect([t.ruleAgainst('B1 pass'), t.ruleAgainst('B3 push B1')]).toEqual(['HT-3', null]);
  expect(t.play('B2 pass', 'B3 pass').game.state.round).toBe(2);
});
