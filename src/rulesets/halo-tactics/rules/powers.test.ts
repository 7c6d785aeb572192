import { expect, test } from 'vitest';
import { BULKHEAD, table } from '../testing/table.ts';

test('HT-3, HT-28: a free action gives no token, is taken once, and commits the side to that character', () => {
  const t = table(['A1 A1 odst', 'A2 A3', 'B1 T10']).play('A1 power sprint');
  expect(t.unit('A1').tokens).toBe(0);
  expect(['A1 power sprint', 'A2 pass', 'A1 push A2'].map(t.ruleAgainst)).toEqual(['HT-3', 'HT-2', 'HT-16']);
  expect(t.play('A1 move I1').toAct()).toBe('red');
});

test('HT-3: an activation may hold several different free actions', () => {
  const types = { marine: { powers: ['sprint', 'steady'] } };
  const t = table(['A1 A1', 'B1 T1'], { types, rolls: { A1: [4] } });
  expect(t.play('A1 power sprint', 'A1 power steady', 'A1 move I1 attack B1').health('B1')).toEqual([3]);
});

test('HT-14: a power takes the action, and only a character that has it can use it', () => {
  const t = table(['A1 A1 corpsman', 'A2 B2 marine 1', 'B1 T1']);
  expect([t.ruleAgainst('A2 power biofoam'), t.ruleAgainst('A1 power flight')]).toEqual(['HT-14', 'HT-14']);
  t.play('A1 power biofoam A2');
  expect([t.unit('A1').tokens, t.unit('A2').health]).toEqual([1, 3]);
});

test('HT-15: a power that replaces attacks has the same penalties and the same short move', () => {
  const sword = (line, units, map = {}) =>
    table(units, { map, rolls: { A1: [3] } })
      .play(line)
      .health('B1')[0];
  expect(sword('A1 move E1 power sword B1', ['A1 A1 zealot', 'B1 F1'])).toBe(0);
  expect(sword('A1 move F1 power sword B1', ['A1 A1 zealot', 'B1 G1'])).toBe(4);
  expect(sword('A1 open D1 power sword B1', ['A1 E3 zealot', 'B1 F3'], BULKHEAD)).toBe(4);
  const t = table(['A1 A1 zealot', 'B1 B1']);
  expect(['A6', 'A5'].map((to) => t.ruleAgainst(`A1 power sword B1 move ${to}`))).toEqual(['HT-15', null]);
  expect(t.ruleAgainst('A1 move A2 power sprint')).toBe('HT-15');
});

test('HT-34: help needs a teammate in range with something to mend', () => {
  const t = table(['A1 A1 corpsman', 'A2 C1 marine 1', 'A3 A2', 'B1 B2 marine 1']);
  expect(['A2', 'A3', 'B1'].map((id) => t.ruleAgainst(`A1 power biofoam ${id}`))).toEqual(Array(3).fill('HT-34'));
});

test('HT-34: a boost ends with the activation, and uses run out', () => {
  const t = table(['A1 A1 odst', 'A2 A3', 'B1 T10'], { powers: { sprint: { uses: 1 } } });
  t.play('A1 power sprint', 'A1 pass', 'A2 push A1');
  expect([t.ruleAgainst('A1 move I1'), t.ruleAgainst('A1 power sprint')]).toEqual(['HT-5', 'HT-34']);
});

test('HT-34: Recharge restores a shield that wears out', () => {
  const fields = { rules: { shieldsHold: false }, types: { elite: { powers: ['recharge'] } } };
  const t = table(['A1 A1', 'B1 M1 elite'], fields).play('A1 attack B1', 'B1 power recharge');
  expect(t.unit('B1').shield).toBe(1);
});
