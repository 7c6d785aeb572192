import { expect, test } from 'vitest';
import { table } from '../testing/table.ts';

const shoot = (dice, units = ['A1 A1', 'B1 M1'], fields = {}) =>
  table(units, { rolls: { A1: dice }, ...fields }).play('A1 attack B1');

test('HT-20: an attack hits when 2d6 + Attack reaches Defense', () => {
  expect(shoot([3, 4]).health('B1')).toEqual([3]);
  expect(shoot([3, 3]).health('B1')).toEqual([4]);
  expect(table(['A1 A1', 'B1 N1']).ruleAgainst('A1 attack B1')).toBe('HT-20');
});

test('HT-20: a natural 12 always hits for 1 more, and a natural 2 always misses and hurts', () => {
  expect(shoot([6], undefined, { types: { marine: { defense: 30 } } }).health('A1', 'B1')).toEqual([4, 2]);
  expect(shoot([1], undefined, { types: { marine: { attack: 30 } } }).health('A1', 'B1')).toEqual([3, 4]);
});

test('HT-19: a wounded marine has Attack 7', () => {
  expect(shoot([3, 4], ['A1 A1 marine 2', 'B1 M1']).health('B1')).toEqual([4]);
  expect(shoot([4, 4], ['A1 A1 marine 2', 'B1 M1']).health('B1')).toEqual([3]);
});

test('HT-19: at 0 a character is knocked out, and is no longer in the way', () => {
  const t = shoot([4], ['A1 A1', 'A2 B2', 'B1 C1 marine 1', 'B2 T1']);
  expect(['B1 pass', 'A2 attack B1', 'A2 move C1'].map(t.ruleAgainst)).toEqual(['HT-19', 'HT-19', null]);
});

test('HT-21, HT-31: hindering terrain on the line gives +1 Defense, once, but not from under the attacker', () => {
  const through = (dice, crates) => shoot(dice, undefined, { map: { terrain: { crates } } }).health('B1')[0];
  expect([through([3, 4], ['F1']), through([3, 4], ['M1']), through([3, 4], ['A1'])]).toEqual([4, 4, 3]);
  expect(through([4, 4], ['F1:M1'])).toBe(3);
});

test('HT-33: a shield takes its value off every hit', () => {
  const t = table(['A1 A1', 'A2 A3', 'A3 A5 marksman', 'B1 M1 elite']).play('A1 attack B1', 'A2 attack B1');
  expect(t.unit('B1')).toMatchObject({ health: 8, shield: 1 });
  expect(t.play('B1 pass', 'A3 attack B1').health('B1')).toEqual([6]);
});

test('HT-33: where shields do not hold, one soaks up damage until it is spent, and is whole again next round', () => {
  const t = table(['A1 A1', 'A2 A3', 'B1 M1 elite'], { rules: { shieldsHold: false } }).play('A1 attack B1');
  expect(t.unit('B1')).toMatchObject({ health: 8, shield: 0 });
  expect(t.play('A2 attack B1', 'B1 pass').unit('B1')).toMatchObject({ health: 7, shield: 1 });
});
