import { expect, test } from 'vitest';
import { duel } from '../testing/table.ts';

const resultOf = (options, ...lines) =>
  duel({ rounds: 1, ...options }).play(...lines, 'pass all', 'pass all').game.state.result;
const at = (...places) => places.map((place, id) => ({ id: `O${id}`, at: place }));

test('AF-23: a side with no units loses at once, and nothing more is played', () => {
  const table = duel({ rolls: { A: [10] } }).play('A fire B');
  expect([table.game.state.result.winner, table.toAct(), table.refuses('A done')]).toEqual(['red', null, 'AF-23']);
});

test('AF-23: at the limit, objectives decide, then points lost, or it is a draw', () => {
  const rolls = { A: [10] };
  expect(resultOf({ rolls, objectives: at([12, 20]) }, 'A.1 fire B.1').winner).toBe('blue');
  expect(resultOf({ rolls }, 'A.1 fire B.1')).toEqual({ winner: 'red', reason: expect.stringContaining('0 to 8') });
  expect(resultOf({}).winner).toBeNull();
});

test('AF-24: a contested objective counts for nobody, and a Broken figure does not hold or contest one', () => {
  const objectives = [{ id: 'well', at: [10, 14], radius: 4 }];
  expect(resultOf({ objectives }).winner).toBeNull();
  expect(resultOf({ objectives, a: { figures: [{ broken: true }] } }).winner).toBe('blue');
});

test('AF-26: either side may resign at any time', () => {
  expect(duel().play('resign').game.state.result.winner).toBe('blue');
  expect(duel().play('blue resign').game.state.result.winner).toBe('red');
  expect(duel().game.check('red', { type: 'resign', side: 'blue' }).rule).toBe('AF-26');
});
