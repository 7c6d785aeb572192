import { expect, test } from 'vitest';
import { openGame } from '../../formats/game-file.ts';
import { describeChances } from './chances.ts';
import { readings, whyNot } from './plans.ts';

function tableOf(ruleset, map, units) {
  const sides = [{ id: 'blue' }, { id: 'red' }];
  const game = openGame({ ruleset, map, sides, first: 'blue', units }, { seed: 'plans' });
  const view = game.view('blue');
  const scene = game.ruleset.scene(view);
  const footing = { ruleset: game.ruleset, view, side: 'blue', grid: scene.board.grid };
  const actions = game.ruleset.prompt(view, 'blue').actions.filter(({ unit }) => unit === 'A');
  const tapOf = (what) => {
    const token = scene.tokens.find(({ id }) => id === what) ?? null;
    return { token, point: token?.at ?? what };
  };
  return {
    read: (...taps) => readings(footing, actions, taps.map(tapOf)),
    why: (what) => whyNot(footing, actions, tapOf(what)),
  };
}

const pair = (type, a, b, more = {}) => [
  { id: 'A', side: 'blue', type, at: a, ...more },
  { id: 'B', side: 'red', type, at: b, ...more },
];
const lines = (plans) => plans.map(({ line }) => line);

test('a tap on an enemy is every way of attacking it, each once and with its odds', () => {
  const plans = tableOf('dust-tactics', { columns: 6, rows: 1 }, pair('lothar', 'A1', 'E1')).read('B');
  expect(lines(plans)).toEqual(['A shoot B with all', 'A sustain B with all']);
  // Four dice from the Nebelwerfer, each hitting one time in three.
  expect(describeChances(plans[0].attacks)).toBe('80% to harm, 1.3 on average');
});

test('a tap that means nothing has a reason', () => {
  const { read, why } = tableOf('dust-tactics', { columns: 6, rows: 1, blocked: ['C1'] }, pair('lothar', 'A1', 'E1'));
  expect([read('B'), read([14, 2])]).toEqual([[], []]);
  expect([why('B').rule, why([14, 2]).rule]).toEqual(['DT-12', 'DT-5']);
});

test('a place and then an enemy are one action, in that order', () => {
  const { read } = tableOf('halo-tactics', { columns: 12, rows: 3 }, pair('marine', 'A2', 'L2'));
  expect(read([2.5, 1.5])[0].line).toBe('A move C2');
  expect(read([8.5, 1.5])[0].line).toBe('A run I2');
  expect(lines(read([2.5, 1.5], 'B'))).toEqual(['A move C2 attack B']);
  expect(lines(read('B', [2.5, 1.5]))).toEqual(['A attack B move C2']);
});

test('a tap on a door opens it', () => {
  const map = { columns: 6, rows: 1, doors: [{ id: 'D', from: [2, 0], to: [2, 1] }] };
  expect(tableOf('halo-tactics', map, pair('marine', 'B1', 'F1')).read([1.95, 0.5])[0].line).toBe('A open D');
});

test('on an open table, a tap out of reach goes as far as the unit can', () => {
  const map = { columns: 40, rows: 10, grid: 'none' };
  const { read } = tableOf('arc-of-fire', map, pair('smg-team', [2, 5], [35, 5], { cards: ['AS'] }));
  expect(read([5, 5])).toMatchObject([{ line: 'A move 5,5', shortened: false }]);
  expect(read([20, 5])).toMatchObject([{ line: 'A move 8,5', shortened: true }]);
});
