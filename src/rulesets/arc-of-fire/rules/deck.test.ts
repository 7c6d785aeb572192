import { expect, test } from 'vitest';
import { blue, duel, red, start } from '../testing/table.ts';

const contested = (options) => start([red('A', [10, 10]), blue('B', [10, 18], { cards: ['AS', 'KH'] })], options);

test('AF-9: a unit acts on each of its two cards, and only then', () => {
  const table = duel({ cards: 'KH KD AS AC' });
  expect(table.refuses('A.1 move 10,11')).toBe('AF-9');
  table.play('B done', 'B done');
  expect(table.toAct()).toBe('red');
});

test('AF-10: the deck holds only assigned cards and the jokers, and the turn ends with it', () => {
  const table = duel({ a: { cards: ['AS'] }, b: { cards: ['KH', 'KD', 'QH'] }, cards: 'AS' });
  expect(table.events('turn-began')[0].deck).toEqual(['AS', 'QH', 'KH', 'KD', 'RJ', 'BJ']);
  expect(table.play('A done', 'B done', 'B done').game.state.round).toBe(1);
  expect(table.play('B done').game.state.round).toBe(2);
});

test("AF-9, AF-10: units that share a card act one at a time, in their owner's order", () => {
  const table = start([red('A', [10, 10]), red('C', [20, 10]), blue('B', [10, 18])]).play('C.1 move 20,11');
  expect(table.refuses('A.1 move 10,11')).toBe('AF-10');
  expect(table.play('C done', 'A.1 move 10,11', 'A done').toAct()).toBe('blue');
});

test('AF-10, AF-32: between sides TAC rolls decide, and ties are rolled again', () => {
  const table = contested({ rolls: { A: [4, 3], B: [4, 9] } });
  expect(table.refuses('A done')).toBe('AF-10');
  expect(table.play('B done').toAct()).toBe('red');
});

test('AF-32: dice that would tie for ever favour the first side, and "first" skips the roll', () => {
  expect(contested().toAct()).toBe('red');
  expect(contested({ first: 'blue', rolls: { A: [10] } }).toAct()).toBe('blue');
});

test("AF-10: a destroyed unit's cards pass by, and are left out of the next deck", () => {
  const units = [red('A', [10, 10]), blue('B', [10, 18], { health: 1 }), blue('C', [40, 40], { cards: ['2H'] })];
  const table = start(units, { rolls: { A: [10] }, cards: 'AS KH AC KD 2H' });
  table.play('A.1 fire B.1', 'A done', 'A done', 'C done');
  expect(table.events('turn-began')[1].deck).toEqual(['AS', 'AC', '2H', 'RJ', 'BJ']);
});

test('AF-26: passing all gives up the cards of this turn only', () => {
  const table = duel({ cards: 'AS AC KH KD AS' }).play('pass all');
  expect(table.toAct()).toBe('blue');
  expect(table.play('B done', 'B done').toAct()).toBe('red');
});
