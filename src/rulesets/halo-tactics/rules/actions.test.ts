import { expect, test } from 'vitest';
import { table } from '../testing/table.ts';

const SQUADS = ['A1 A1', 'A2 A3', 'A3 A5', 'B1 M1', 'B2 T10'];
const SEVEN = { rolls: { A1: [3, 4] } };

test('HT-6: a run adds 6 to Speed, and goes with no attack', () => {
  const t = table(SQUADS);
  expect(['run N2', 'run L2 attack B1', 'run M2'].map((line) => t.ruleAgainst(`A1 ${line}`))).toEqual([
    'HT-6',
    'HT-6',
    null,
  ]);
});

test('HT-6: a push does not let a runner attack in the same phase, or an attacker run', () => {
  const ran = table(SQUADS).play('A1 run I1', 'A2 push A1');
  expect([ran.ruleAgainst('A1 attack B1'), ran.ruleAgainst('A1 grenade M1')]).toEqual(['HT-6', 'HT-6']);
  expect(table(SQUADS).play('A1 attack B1', 'A2 push A1').ruleAgainst('A1 run C1')).toBe('HT-6');
});

test('HT-6: a runner that is pushed in a later phase may attack', () => {
  const t = table(SQUADS).play('A1 run I1', 'A2 pass', 'B1 pass', 'B2 pass', 'A3 push A1');
  expect(t.ruleAgainst('A1 attack B1')).toBeNull();
});

test('HT-7: only an enemy is attacked', () => {
  const t = table(SQUADS);
  expect(t.ruleAgainst('A1 attack A2')).toBe('HT-7');
  expect(t.play('A1 attack B1').health('B1')).toEqual([3]);
});

test('HT-8: a move of 4 is free, and a longer one costs 3 Attack', () => {
  expect(table(SQUADS, SEVEN).play('A1 move E1 attack B1').health('B1')).toEqual([3]);
  const after = (dice) => table(SQUADS, { rolls: { A1: dice } }).play('A1 move F1 attack B1');
  expect([after([4, 5]).health('B1'), after([5, 5]).health('B1')]).toEqual([[4], [3]]);
  expect(table(SQUADS).ruleAgainst('A1 move H1 attack B1')).toBe('HT-8');
});

test('HT-8: the way round counts, not the distance between its ends', () => {
  const t = table(SQUADS, { ...SEVEN, map: { blocked: ['B1:B2'] } });
  expect(t.play('A1 move F1 attack B1').health('B1')).toEqual([4]);
});

test('HT-9: after an attack a character moves up to 4, with no penalty', () => {
  const t = table(SQUADS, SEVEN);
  expect(t.ruleAgainst('A1 attack B1 move F1')).toBe('HT-9');
  t.play('A1 attack B1 move E2');
  expect([t.unit('A1').tile, t.unit('B1').health]).toEqual(['E2', 3]);
});

test('HT-35: a character that its own attack knocks out, or whose way it bars, does not move', () => {
  const fumbled = table(['A1 A1 marine 1', 'A2 A3', 'B1 M1'], { rolls: { A1: [1] } }).play('A1 attack B1 move C1');
  expect(fumbled.unit('A1')).toMatchObject({ tile: 'A1', health: 0 });
  const barred = table(['A1 A1', 'B1 D2']).play('A1 grenade D1 move D3');
  expect([barred.unit('A1').tile, barred.unit('B1').tile]).toEqual(['A1', 'D3']);
});
