import { expect, test } from 'vitest';
import { overruleFrom } from './overrule.ts';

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

test('a form that says nothing overrules nothing', () => {
  expect(overruleFrom({ note: 'Why', ruling: ' ', outcome: { health: undefined } }, {}, on('R1'))).toBeNull();
});
