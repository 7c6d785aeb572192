import { expect, test } from 'vitest';
import { Stream } from '../../../kernel/index.ts';
import { arcOfFire } from '../index.ts';
import { blue, box, duel, red, start } from '../testing/table.ts';

const map = { terrain: { field: box(0, 16, 48, 32) } };

/** All that red is ever shown. */
function shownToRed({ game }) {
  const view = game.view('red');
  const prompt = arcOfFire.prompt(view, 'red');
  return { view, seen: game.replay('red').seen, prompt, scene: arcOfFire.scene(view), undo: game.canUndo('red') };
}

test("AF-15: an unspotted unit's place and mode are secret, and its type and cards are not", () => {
  const table = duel({ map, b: { mode: 'defence' } });
  expect(table.unit('B', 'red')).toMatchObject({ x: null, tile: null, mode: null, health: 4, cards: ['KH', 'KD'] });
  expect(table.place('B.2', 'red')).toEqual([null, null]);
});

test('AF-15: whatever a hidden unit does, the enemy is shown the same', () => {
  const after = (...lines) => shownToRed(duel({ map, rolls: { B: [10] } }).play('A hold', ...lines));
  expect(after('B move 10,24', 'B overwatch never')).toEqual(after());
  expect(after('B mode defence', 'B spot A', 'B done')).toEqual(after('B done'));
});

test('AF-30: a side cannot tell whether a hidden enemy is watching it', () => {
  const watchedFrom = (at, b) => start([red('A', [10, 2]), blue('B', at, b)], { map }).play('A move 10,8');
  expect(watchedFrom([10, 18]).unit('A').spotted).toBe(true);
  expect(shownToRed(watchedFrom([10, 18]))).toEqual(shownToRed(watchedFrom([40, 40], { mode: 'defence' })));
});

test('the enemy sees only the part of a move that is made while spotted', () => {
  const table = start([red('A', [10, 10]), blue('B', [10, 25])]).play('A.1 move 10,16');
  expect(table.events('moved', 'red').map(({ path }) => path)).toEqual([
    [
      [10, 10],
      [10, 16],
    ],
  ]);
  expect(table.events('moved', 'blue').map(({ path }) => path)).toEqual([
    [
      [10, 13],
      [10, 16],
    ],
  ]);
});

test('a move can be undone only when no enemy is hidden', () => {
  expect(duel().play('A.1 move 10,11').game.canUndo('red')).toBe(true);
  expect(duel({ map }).play('A.1 move 10,11').game.canUndo('red')).toBe(false);
});

test('an imagined game fits the view, and leaves hidden units where they could be hidden', () => {
  const view = duel({ map }).game.view('red');
  const random = new Stream('guess');
  for (let guess = 0; guess < 50; guess++) {
    const state = arcOfFire.imagine(view, 'red', random);
    expect(arcOfFire.view(state, 'red')).toEqual(view);
    const [x, y] = state.units[1].figures[0].at;
    expect(y >= 16 || Math.hypot(x - 10, y - 10) > 12).toBe(true);
  }
});
