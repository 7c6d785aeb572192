import { expect, test } from 'vitest';
import { campaign } from '../../rulesets/meta-campaign/testing/table.ts';
import { damageHint, overruleFrom } from './overrule.ts';

const on = (target) => ({ type: 'attacked', unit: 'ALPHA', target });

test('a roll is tied to the target in the draft, or to the one that the GM chose', () => {
  expect(overruleFrom({ roll: 6 }, {}, on('R1'))).toEqual({ roll: 6, against: 'R1' });
  expect(overruleFrom({ roll: 6, target: 'R2' }, {}, on('R1'))).toEqual({ roll: 6, target: 'R2', against: 'R2' });
});

test('a stale roll is aimed anew only when the roll itself is changed', () => {
  const stored = { roll: 6, against: 'R1' };
  expect(overruleFrom({ ...stored, note: 'Luck' }, stored, on('R2')).against).toBe('R1');
  expect(overruleFrom({ ...stored, roll: 5 }, stored, on('R2')).against).toBe('R2');
});

test('a unit that holds its fire has no roll', () => {
  expect(overruleFrom({ target: null, roll: 6, against: 'R1' }, {}, on('R1'))).toEqual({ target: null });
});

test('MC-21: the form says that any damage costs a target with Hits only one', () => {
  const { state } = campaign([
    ['X1', 'main-battle-tank', 'C3'],
    ['X2', 'infantry', 'C4'],
  ]).game;
  expect(damageHint(state, 'X1')).toBe('Any damage costs X1 one Hit. To take more, open X1 and use Outcome.');
  expect(damageHint(state, 'X2')).toBe('The FS lost, whatever the arithmetic.');
});

test('a form that says nothing overrules nothing', () => {
  expect(overruleFrom({ note: 'Why', ruling: ' ', outcome: { health: undefined } }, {}, on('R1'))).toBeNull();
});
