import { expect, test } from 'vitest';
import { blue, box, duel, red, start } from '../testing/table.ts';

const shoot = (rolls, options = {}) => duel({ rolls, ...options }).play('A.1 fire B.1');

test('AF-6: a submachine gun rolls three dice against a soft factor of 5', () => {
  expect(shoot({ A: [1, 2, 3, 9] }).events('fired')).toMatchObject([{ weapon: 'smg', factor: 5, rolls: [1, 2, 3] }]);
});

test('AF-6: it reaches 12 inches and no further', () => {
  const table = start([red('A', [10, 10]), blue('B', [10, 22])]);
  expect(table.refuses('A.1 fire B.2')).toBe('AF-6');
  expect(table.refuses('A.1 fire B.1')).toBeUndefined();
});

test('AF-6: a factor depends on the range, and on whether the target is hard', () => {
  const gun = red('A', [10, 10], { type: 'armoured-car' });
  const table = start([gun, blue('B', [10, 30], { spotted: true }), blue('T', [10, 15], { type: 'truck' })]);
  table.play('A.1 fire B.1', 'A done', 'B done', 'T done', 'A.1 fire T.1');
  expect(table.events('fired').map(({ factor }) => factor)).toEqual([6, 7]);
});

test('AF-6: a weapon with no hard factor cannot fire at a vehicle', () => {
  expect(duel({ b: { type: 'truck' } }).refuses('A.1 fire B.1')).toBe('AF-6');
});

test.each([
  [4, 1, 'fit'],
  [5, 6, 'fit'],
  [5, 5, 'broken'],
  [6, 7, 'fit'],
  [6, 6, 'broken'],
  [7, 1, 'wounded'],
  [8, 10, 'out'],
])('AF-7: a die of %i, with a Morale roll of %i to come, leaves the target %s', (die, morale, status) => {
  expect(shoot({ A: [die, 1], B: [morale] }).figure('B.1').status).toBe(status);
});

test('AF-5: a second wound takes a figure out', () => {
  expect(shoot({ A: [7, 7, 1] }).unit('B').health).toBe(3);
  expect(shoot({ A: [7, 1] }, { b: { figures: [{ wounded: true }] } }).unit('B').health).toBe(3);
});

test.each([
  ['light cover', { map: { terrain: { field: box(8, 17, 8, 3) } } }, 1],
  ['hard cover', { map: { terrain: { rock: box(8, 17, 8, 3) } } }, 2],
  ['Defence in cover', { map: { terrain: { field: box(8, 17, 8, 3) } }, b: { mode: 'defence' } }, 2],
  ['Defence in the open', { b: { mode: 'defence' } }, 0],
  ['a Confused firer', { a: { mode: 'confused' } }, 1],
  ['a wounded firer', { a: { figures: [{ wounded: true }] } }, 1],
])('AF-8: %s changes the die that wounds', (_, options, penalty) => {
  const table = shoot({ A: [7 + penalty, 1] }, { ...options, b: { spotted: true, ...options.b } });
  expect(table.figure('B.1').status).toBe('wounded');
});

test('AF-8, AF-29: a hard target is disabled, cannot then move, and is destroyed by the same again', () => {
  const table = duel({ a: { type: 'bunker' }, b: { type: 'armoured-car' }, rolls: { A: [10, 1, 1, 1, 10, 1] } });
  table.play('A.1 fire B.1', 'A done');
  expect(table.unit('B').notes).toContain('disabled');
  expect(table.refuses('B.1 move 10,20')).toBe('AF-29');
  table.play('B done');
  expect(table.refuses('A.1 move 10,11')).toBe('AF-29');
  expect(table.play('A.1 fire B.1').game.state.result.winner).toBe('red');
});

test('AF-28: wounds count before tests, and tests stop at the first failure', () => {
  const tests = shoot({ A: [5, 5, 7], B: [2] }).events('tested');
  expect(tests).toMatchObject([{ test: { faces: 6, passed: false } }]);
});

test('AF-28: a grenade is thrown only when named, and only once', () => {
  const table = start([red('A', [10, 10], { type: 'rifle-squad' }), blue('B', [10, 14])]);
  table.play('A.3 fire B.1', 'A.4 fire B.1 with grenade', 'A done', 'B done');
  expect(table.events('fired').map(({ weapon }) => weapon)).toEqual(['rifle', 'grenade']);
  expect(table.refuses('A.4 fire B.1 with grenade')).toBe('AF-28');
});

test('AF-33: a volley spreads over a unit, and stops firing at a figure once it is out', () => {
  const targets = (line, die) =>
    duel({ rolls: { A: [die] } })
      .play(line)
      .events('fired')
      .map(({ target }) => target);
  expect(targets('A fire B', 1)).toEqual(['B.1', 'B.2', 'B.3', 'B.4']);
  expect(targets('A fire B.2', 10)).toEqual(['B.2']);
});

test("a figure's own entered dice come before its unit's", () => {
  expect(shoot({ A: [1], 'A.1': [8] }).figure('B.1').status).toBe('out');
});

test('AF-7: a figure that is out neither acts nor is fired at', () => {
  const table = shoot({ A: [8] });
  expect(table.refuses('A.2 fire B.1')).toBe('AF-7');
  expect(table.play('A done').refuses('B.1 fire A.1')).toBe('AF-7');
});

test('AF-38: a figure is harder to hit from when it moves until its unit next activates', () => {
  const table = duel({ rolls: { B: [5, 1] } }).play(
    'A.1 move 10,9',
    'A done',
    'B.1 fire A.1',
    'B.2 fire A.2',
    'B done',
  );
  table.play('A done', 'B.1 fire A.1');
  const moving = [{ reason: 'moving target', change: -1 }];
  expect(table.events('fired').map(({ modifiers }) => modifiers)).toEqual([moving, [], []]);
  expect(table.log().find(({ text }) => text.startsWith('B.1 fires'))).toMatchObject({
    working: expect.arrayContaining(['5 counts as 4: nothing']),
    rules: expect.arrayContaining(['AF-38']),
  });
});
