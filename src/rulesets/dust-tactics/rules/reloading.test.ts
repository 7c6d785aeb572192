import { expect, test } from 'vitest';
import { battle } from '../testing/table.ts';

test('DT-18: a weapon starts loaded, and after firing waits for an action to reload it', () => {
  const { play, refusal, state, unit } = battle({ B: 'lothar A1', R: 'luther H1' });
  expect(refusal('B reload')).toBe('DT-18');
  play('B sustain R', 'R done', 'first blue');
  expect(unit('B').notes).toEqual(['nebelwerfer empty']);
  expect(refusal('B shoot R')).toBe('DT-18');
  play('B reload');
  expect(refusal('B sustain R')).toBe('DT-4');
  play('B shoot R');
  expect(state.toAct).toBe('red');
});

test('DT-18: the Petard reloads, though it is not artillery', () => {
  const { play, unit } = battle({ B: 'steel-rain A1', R: 'luther C1' });
  play('B shoot R with petard');
  expect(unit('B').ammunition).toEqual({ rockets: 4, petard: 0 });
  play('B reload');
  expect(unit('B').ammunition).toEqual({ rockets: 4, petard: 1 });
});
