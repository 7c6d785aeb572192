import { expect, test } from 'vitest';
import { blue, box, duel, red, start } from '../testing/table.ts';

/** A walks south towards B, which is in Defence 15 inches away. */
const approach = (b = {}, options = {}) =>
  start([red('A', [10, 10]), blue('B', [10, 25], { mode: 'defence', ...b })], options);
const reactions = (table) => table.events('reacted').length;

test('AF-16, AF-18: fire comes at the first point in range, and a figure that is hit stops there', () => {
  const table = approach({}, { rolls: { B: [8, 1] } }).play('A.1 move 10,16');
  expect(table.figure('A.1')).toMatchObject({ x: 10, y: 13, status: 'wounded' });
});

test('AF-18: a Broken figure stops too, and one that keeps its nerve goes on', () => {
  const end = (morale) =>
    approach({}, { rolls: { B: [6, 1], A: [morale] } })
      .play('A.1 move 10,16')
      .place('A.1');
  expect([end(5), end(6)]).toEqual([
    [10, 13],
    [10, 16],
  ]);
});

test('AF-16: it needs Defence mode, and a card in the deck that is not given up', () => {
  expect(reactions(approach({ mode: 'advance' }).play('A.1 move 10,16'))).toBe(0);
  expect(reactions(approach({}, { cards: 'KH KD AS' }).play('B done', 'B done', 'A.1 move 10,16'))).toBe(0);
  expect(reactions(approach().play('A move 10,16'))).toBe(2);
});

test('AF-16, AF-31: a mover in cover must be spotted, and nobody hears of a failed try', () => {
  const through = (roll) => approach({}, { map: { terrain: { field: box(5, 5, 15, 15) } }, rolls: { B: [roll, 1] } });
  expect(reactions(through(5).play('A.1 move 10,16'))).toBe(1);
  const missed = through(4).play('A move 10,16');
  expect([reactions(missed), missed.events('searched', 'blue'), missed.events('moved', 'blue')]).toEqual([0, [], []]);
});

test('AF-17: the unit loses its next card, though others on it act', () => {
  const units = [red('A', [10, 10]), blue('B', [10, 18], { mode: 'defence' }), blue('C', [40, 40])];
  const table = start(units).play('A.1 move 10,11', 'A done');
  expect(table.refuses('B.1 fire A.1')).toBe('AF-17');
  expect(table.play('C done', 'A done').refuses('B.1 fire A.1')).toBeUndefined();
});

test('AF-18: a standing order may be never, or a range', () => {
  expect(reactions(approach().play('B overwatch never', 'A.1 move 10,16'))).toBe(0);
  const table = approach({}, { rolls: { B: [10] } }).play('B overwatch within 10', 'A.1 move 10,16');
  expect(table.place('A.1')).toEqual([10, 15]);
});

test('AF-18: ask waits for an answer, and the moves then go on', () => {
  const table = duel({ b: { mode: 'defence', overwatch: 'ask', cards: ['KH'] }, rolls: { B: [10] } });
  table.play('A move 10,12');
  expect([table.toAct(), table.refuses('A done')]).toEqual(['blue', 'AF-18']);
  table.play('B react pass', 'B react fire');
  expect(table.unit('A').figures.map(({ y, status }) => [y, status])).toEqual([
    [12, 'fit'],
    [10, 'out'],
    [12, 'fit'],
    [12, 'fit'],
  ]);
  expect(table.toAct()).toBe('red');
});

test('AF-18: a hidden unit set to ask fires at once, as does one whose side has passed', () => {
  const hidden = approach({ overwatch: 'ask' }, { map: { terrain: { field: box(8, 24, 8, 3) } } });
  expect([reactions(hidden.play('A.1 move 10,16')), hidden.toAct()]).toEqual([1, 'red']);
  expect(reactions(approach({ overwatch: 'ask' }).play('A.1 move 10,16', 'pass all'))).toBe(1);
});

test('AF-31: every figure with a shot fires, once in a move', () => {
  const table = duel({ b: { mode: 'defence' } }).play('A.1 move 10,12 12,12');
  expect(table.events('fired').map(({ figure }) => figure)).toEqual(['B.1', 'B.2', 'B.3', 'B.4']);
});

test('AF-31: a dash across a gap is caught in the gap', () => {
  const walls = [
    [
      [0, 11],
      [12, 11],
    ],
    [
      [13, 11],
      [48, 11],
    ],
  ];
  const units = [red('A', [9, 10], { health: 1 }), blue('B', [12.5, 18], { mode: 'defence', health: 1 })];
  const table = start(units, { map: { walls }, rolls: { B: [7, 1] } }).play('A.1 move 15,10');
  expect(table.figure('A.1').x).toBeCloseTo(11.93, 1);
});

test('AF-38: opportunity fire is at a moving target, even as it sets out', () => {
  const table = duel({ b: { mode: 'defence' } }).play('A.1 move 10,8');
  expect(table.events('fired')[0]).toMatchObject({
    to: [10, 10],
    modifiers: [{ reason: 'moving target', change: -1 }],
  });
});

test('AF-35: a wounded figure joins in opportunity fire only if its first card pays', () => {
  const table = duel({ b: { mode: 'defence', figures: [{ wounded: true }] } }).play('A.1 move 10,9', 'A.2 move 11,9');
  expect(table.events('fired').map(({ figure }) => figure)).toEqual(['B.1', 'B.2', 'B.3', 'B.4', 'B.2', 'B.3', 'B.4']);
});

test('AF-40: by a switch, opportunity fire costs only the move on the next card', () => {
  const table = duel({
    b: { mode: 'defence' },
    rules: { opportunityCost: 'move' },
    rolls: { B: [...Array(12).fill(1), 10, 1] },
  });
  table.play('A.1 move 10,9', 'A done', 'B mode advance');
  expect([table.refuses('B.1 move 10,20'), table.refuses('B.1 fire A')]).toEqual(['AF-40', undefined]);
  expect(table.log('red').map(({ text }) => text)).toContain(
    'B takes opportunity fire at A.1, and gives up the move on its next card.',
  );
  expect(table.play('B done', 'A done').refuses('B.1 move 10,20')).toBeUndefined();
});

test('AF-18: a hidden unit that is set to ask falls back on its range, or on never', () => {
  const ambush = (order, more = {}) => {
    const b = { at: [10, 30], type: 'machine-gun-team', mode: 'defence', ...more };
    const table = duel({ a: { spotted: true }, b }).play(`B overwatch ${order}`, 'A.1 move 10,16');
    return table.game.state.ask ? 'asked' : table.events('fired')[0]?.to[1];
  };
  expect([ambush('ask'), ambush('ask else always'), ambush('ask else never')]).toEqual([10, 10, undefined]);
  expect(ambush('ask else within 16')).toBeCloseTo(14, 1);
  expect(ambush('ask else never', { spotted: true })).toBe('asked');
});

test("AF-18: only ask has a fallback, which is the side's secret and goes with the order", () => {
  const table = duel({ b: { overwatch: 'ask', fallback: 8 } });
  expect(table.unit('B', 'blue').notes).toContain('overwatch ask, but while hidden within 8 inches');
  expect(table.game.view('red')).toEqual(duel().game.view('red'));
  expect(table.play('B overwatch ask').game.state.units[1].fallback).toBeUndefined();
  expect([table.refuses('B overwatch ask else'), table.refuses('B overwatch 8 else never')]).toEqual([
    'AF-18',
    'AF-18',
  ]);
  expect(table.game.check('blue', { type: 'overwatch', unit: 'B', order: 8, fallback: 4 }).rule).toBe('AF-18');
  expect(() => duel({ b: { fallback: 8 } })).toThrow('Only "overwatch: ask"');
});
