import { expect, test } from 'vitest';
import { blue, duel, red, start } from '../testing/table.ts';
import { parse, write } from './notation.ts';

const { state } = start([red('A', [10, 10]), blue('B', [10, 18]), blue('B Two', [30, 30])]).game;

test.each([
  ['a MODE Defense', 'A mode defence'],
  ['A.1 move 12,7 # towards the wall', 'A.1 move 12,7'],
  ['a.1 move to (12.5, 7)', 'A.1 move 12.5,7'],
  ['A.1 move [12, 7], [13 , 8]', 'A.1 move 12,7 13,8'],
  ['A.1 move 12,7, 13,8', 'A.1 move 12,7 13,8'],
  ['A move 13,8 via 12,7', 'A move 12,7 13,8'],
  ['A.1 move L9', 'A.1 move 11.5,8.5'],
  ['A.1: fire at b.2', 'A.1 fire B.2'],
  ['A shoot b two with Light Machine Gun', 'A fire B Two with light-machine-gun'],
  ['b two.3 spot A.1', 'B Two spot A'],
  ['A spot all', 'A spot'],
  ['A overwatch 8', 'A overwatch within 8'],
  ['A react no', 'A react pass'],
  ['A pass', 'A done'],
  ['PASS ALL', 'pass all'],
  ['Blue resigns', 'resign blue'],
])('"%s" reads as "%s"', (typed, plain) => {
  expect(write(parse(typed, state))).toBe(plain);
  expect(parse(plain, state)).toEqual(parse(typed, state));
});

test.each([
  ['Z done', 'There is no unit or figure "Z"'],
  ['A.1 mvoe 1,1', 'Did you mean "move"?'],
  ['A.1 move', 'Say where to'],
  ['A.1 move 12', '"12" is not a place'],
  ['A.1 fire B.9', 'There is no unit or figure "B.9"'],
  ['A done now', 'Nothing follows "A done"'],
])('AF-34: "%s" is not understood', (line, reason) => {
  expect(parse(line, state)).toEqual({ rule: 'AF-34', reason: expect.stringContaining(reason) });
});

test('while a unit is asked, "fire" and "hold" answer the question', () => {
  const table = duel({ b: { mode: 'defence', overwatch: 'ask' } }).play('A move 10,11', 'B hold', 'B fire');
  expect(table.events('answered').map(({ fire }) => fire)).toEqual([false, true]);
});

test('AF-34: a command about a figure that is not in the game is refused', () => {
  expect(duel().game.check('red', { type: 'move', unit: 'A', figure: 'B.1', path: [[10, 11]] }).rule).toBe('AF-34');
});
