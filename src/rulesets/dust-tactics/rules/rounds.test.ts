import { expect, test } from 'vitest';
import { battle, BLANK, HIT } from '../testing/table.ts';

const pair = { B: 'allied-riflemen A1', R: 'axis-grenadiers L9' };

test('DT-2: a tie is rolled again, and the winner chooses who starts', () => {
  const rolls = { blue: [HIT, BLANK], red: [BLANK, HIT, BLANK, HIT, BLANK] };
  const { game, state, play, refusal } = battle(pair, { first: undefined, rolls });
  expect(game.rounds[0].entries[0].events).toEqual([
    {
      type: 'initiative',
      winner: 'red',
      throws: [
        [
          [6, 1, 1],
          [1, 6, 1],
        ],
        [
          [1, 1, 1],
          [6, 1, 1],
        ],
      ],
    },
  ]);
  expect(refusal('R done')).toBe('DT-2');
  expect(game.check('blue', { type: 'first', side: 'blue' })?.rule).toBe('DT-2');
  play('first blue');
  expect(state.toAct).toBe('blue');
  expect(refusal('first red')).toBe('DT-2');
});

test('DT-2: sides alternate, and the larger one finishes the round alone', () => {
  const { state, play, refusal } = battle({ ...pair, B2: 'lothar A2', B3: 'lothar A3' });
  expect(refusal('R done')).toBe('DT-2');
  play('B done');
  expect(refusal('B2 done')).toBe('DT-2');
  play('R done', 'B2 done');
  expect(refusal('B done')).toBe('DT-2');
  play('B3 done');
  expect(state).toMatchObject({ round: 2, choosing: true });
});

test('DT-26: a side that passes with everything leaves the round to the other', () => {
  const { state, play, refusal } = battle({ ...pair, B2: 'lothar A3', R2: 'luther L1' });
  play('B move B1', 'pass all', 'R done');
  expect(refusal('B2 done')).toBe('DT-2');
  play('R2 done');
  expect(state.round).toBe(2);
});

test('DT-26: a side may resign, in turn or out of it, but only for itself', () => {
  const inTurn = battle(pair);
  inTurn.play('resign');
  expect(inTurn.state.result?.winner).toBe('red');

  const { game, state, play } = battle(pair);
  expect(game.check('blue', { type: 'resign', side: 'red' })?.rule).toBe('DT-26');
  play('red resigns');
  expect(state.result?.winner).toBe('blue');
});
