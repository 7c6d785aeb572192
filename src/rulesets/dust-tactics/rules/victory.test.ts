import { expect, test } from 'vitest';
import { dustTactics } from '../index.ts';
import { battle, HIT } from '../testing/table.ts';

const units = { B: 'allied-riflemen A1', R: 'axis-observers D1', R2: 'lothar L9' };
const rolls = { B: [HIT] };

test('DT-23: a side with no units loses at once', () => {
  const { play, refusal, state } = battle({ B: units.B, R: units.R }, { rolls });
  play('B shoot R');
  expect(state.result?.winner).toBe('blue');
  expect([dustTactics.toAct(state), dustTactics.score(state, 'red')]).toEqual([null, -1]);
  expect(refusal('B done')).toBe('DT-23');
});

test('DT-23: at the round limit points lost decide, or it is a draw', () => {
  const bloody = battle(units, { rounds: 1, rolls });
  bloody.play('B sustain R', 'pass all');
  expect(bloody.state.result).toEqual({ winner: 'blue', reason: 'Fewer points lost at the round limit, 0 to 5.' });

  const quiet = battle(units);
  quiet.play('pass all', 'pass all');
  while (!quiet.state.result) quiet.play('first blue', 'pass all', 'pass all');
  expect(quiet.state).toMatchObject({ round: 20, result: { winner: null } });
});

test('DT-24: an objective is held from on or beside it, unless both sides are there, and outweighs points', () => {
  const winner = (at, ...lines) => {
    const { play, state } = battle(units, { rounds: 1, rolls, objectives: [{ id: 'mine', at }] });
    play(...lines, 'pass all');
    return state.result?.winner;
  };
  expect(winner('K8', 'B sustain R')).toBe('red');
  expect(winner('J9', 'B sustain R')).toBe('blue');
  expect(winner('C1', 'B done')).toBe('red');
  expect(winner('C1', 'B move B1', 'B done')).toBeNull();
});
