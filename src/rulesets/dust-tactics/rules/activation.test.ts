import { expect, test } from 'vitest';
import { battle } from '../testing/table.ts';

const units = { B: 'allied-riflemen A1', B2: 'allied-riflemen A5', R: 'axis-grenadiers E1' };

test('DT-3: an activation ends by itself after two actions, in either order', () => {
  for (const lines of [
    ['B move B1', 'B shoot R'],
    ['B shoot R', 'B move B1'],
    ['B move B1', 'B move C1'],
  ]) {
    const { state, play, unit } = battle(units);
    play(lines[0]);
    expect(unit('B').notes).toContain('1 action left');
    play(lines[1]);
    expect(state.toAct).toBe('red');
  }
});

test('DT-3: a unit attacks once, and finishes before another starts', () => {
  const { state, play, refusal } = battle(units);
  play('B shoot R');
  expect(refusal('B shoot R')).toBe('DT-3');
  expect(refusal('B sustain R')).toBe('DT-3');
  expect(refusal('B2 done')).toBe('DT-3');
  play('B done');
  expect(state.toAct).toBe('red');
});

test('DT-4: a sustained attack needs both actions', () => {
  const { play, refusal } = battle(units);
  play('B move B1');
  expect(refusal('B sustain R')).toBe('DT-4');
});
