import { expect, test } from 'vitest';
import { haloTactics } from '../index.ts';
import { BULKHEAD, OPEN_TABLE, table } from '../testing/table.ts';

const t = table(['A1 A1 spartan', 'A2 A3', 'B1 M1'], { map: BULKHEAD });
const rewrite = (line, on = t) => haloTactics.write(on.read(line), on.game.state);

test.each([
  ...['move C4', 'move C4 D5', 'run C4', 'attack B1', 'move C4 attack B1', 'attack B1 move C4', 'move C4 open D1'],
  ...['open D1', 'open D1 move C4', 'open D1 attack B1', 'grenade C4', 'move C4 grenade D5', 'grenade D5 move C4'],
  ...['power sprint', 'power melee B1', 'power melee B1 move C4', 'pass', 'push A2'],
])('HT-36: "%s" reads and writes, in any letter case', (action) => {
  expect(rewrite(`A1 ${action}`.toLowerCase())).toBe(`A1 ${action}`);
  expect(rewrite(`A1 ${action}`.toUpperCase())).toBe(`A1 ${action}`);
});

test.each([
  ['a1:  move to c4, then shoot at b1 # go', 'A1 move C4 attack B1'],
  ['A1 move C4 -> D5', 'A1 move C4 D5'],
  ['A1 move 2.5, 3.5', 'A1 move C4'],
  ['A1 throw grenade at B1', 'A1 grenade B1'],
  ['A1 opens door d1', 'A1 open D1'],
  ['FIRST Blue', 'first blue'],
  ['blue resigns', 'resign blue'],
  ['Pass All', 'pass all'],
])('"%s" is understood', (typed, line) => {
  expect(rewrite(typed)).toBe(line);
});

test('points may have brackets and spaces, and callsigns may be several words or a command word', () => {
  const named = (id, at) => ({ id, side: 'red', type: 'marine', at });
  const open = table([named('Red 1', [1, 1]), named('Red', [1, 3]), named('first', [1, 5]), 'B1 9,9'], {
    map: OPEN_TABLE,
  });
  expect(rewrite('red 1 move [2, 3] (4.5,6)', open)).toBe('Red 1 move 2,3 4.5,6');
  expect(rewrite('red push red 1', open)).toBe('Red push Red 1');
  expect([rewrite('first pass', open), rewrite('first red', open)]).toEqual(['first pass', 'first red']);
});

test.each([
  ['A9 pass', 'HT-36', 'There is no character "A9".'],
  ['A1 atack B1', 'HT-36', 'Did you mean "attack"?'],
  ['A1', 'HT-36', 'Say what A1 does'],
  ['A1 move', 'HT-5', 'Say where'],
  ['A1 attack B7', 'HT-7', 'Did you mean "B1"?'],
  ['A1 open D2', 'HT-13', 'Did you mean "D1"?'],
  ['A1 power', 'HT-14', 'melee and sprint'],
  ['first green', 'HT-1', 'There is no side "green".'],
])('"%s" is refused under %s', (line, rule, words) => {
  expect(t.read(line)).toEqual({ rule, reason: expect.stringContaining(words) });
});
