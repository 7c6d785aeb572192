import { expect, test } from 'vitest';
import { blue, duel, red, start } from '../testing/table.ts';

test('AF-19: a player holds one card, for one unit, and others on it act as usual', () => {
  const table = start([red('A', [10, 10]), red('C', [20, 10]), blue('B', [10, 18])]).play('A hold');
  expect(table.unit('A').held).toBe('AS');
  expect([table.refuses('C hold'), table.refuses('C interrupt')]).toEqual(['AF-19', 'AF-19']);
  expect(table.play('C done').toAct()).toBe('blue');
});

test('AF-19: a card cannot be kept once it has been used', () => {
  expect(duel().play('A.1 move 10,11').refuses('A hold')).toBe('AF-19');
});

test('AF-20, AF-21: a passed TAC test interrupts, and the interrupted unit then carries on', () => {
  const table = duel({ rolls: { A: [6, 1] } }).play('A hold', 'B.1 move 10,19', 'A interrupt');
  expect(table.refuses('B.2 move 11,19')).toBe('AF-21');
  table.play('A.1 fire B.1', 'A done', 'B.2 move 11,19');
  expect(table.refuses('B.1 move 10,20')).toBe('AF-11');
  expect(table.unit('A').held).toBeNull();
});

test('AF-21: the card is still held after a failed test, which cannot be tried twice in an activation', () => {
  const table = duel({ rolls: { A: [5, 6] }, cards: 'AS KH KD' }).play('A hold', 'B.1 move 10,19', 'A interrupt');
  expect([table.toAct(), table.unit('A').held, table.refuses('A interrupt')]).toEqual(['blue', 'AS', 'AF-21']);
  expect(table.play('B done', 'B.1 move 10,20', 'A interrupt').toAct()).toBe('red');
});

test('AF-21: between activations there is no test', () => {
  const table = duel().play('A hold', 'A interrupt');
  expect([table.toAct(), table.events('tested')]).toEqual(['red', []]);
});

test('AF-20: an interrupt can itself be interrupted', () => {
  const table = duel({ rolls: { '*': [10] }, cards: 'AS KH KD' });
  table.play('A hold', 'B hold', 'B.1 move 10,19', 'A interrupt');
  expect(table.refuses('B interrupt')).toBe('AF-20');

  const units = [red('A', [10, 10]), blue('B', [10, 18]), blue('C', [15, 18], { cards: ['2H'] })];
  const deep = start(units, { rolls: { '*': [10] }, cards: 'AS 2H KH' });
  deep.play('A hold', 'C hold', 'B.1 move 10,19', 'A interrupt', 'C interrupt');
  expect(deep.game.state.stack.map(({ card }) => card)).toEqual(['KH', 'AS', '2H']);
});

test.each([[['A done']], [['A interrupt', 'A.1 move 10,11', 'A done']], [['A.1 move 10,11', 'A done']]])(
  'AF-21: when the deck ends, a held card is played or lost: %j',
  (lines) => {
    const table = duel().play('A hold', 'B done', 'A done', 'B done');
    expect([table.game.state.round, table.toAct()]).toEqual([1, 'red']);
    expect(table.play(...lines).game.state).toMatchObject({ round: 2, held: [] });
  },
);

test('AF-32: holding a card gives a Broken figure no second try at recovering', () => {
  const table = duel({ a: { figures: [{ broken: true }] }, rolls: { A: [1, 10] } }).play('A hold', 'A interrupt');
  expect(table.figure('A.1').status).toBe('broken');
});

test('AF-21, AF-32: interrupting a hidden unit takes a test only once it has begun', () => {
  const farApart = () => start([red('A', [10, 10]), blue('B', [10, 40])]).play('A hold');
  const early = farApart().play('A interrupt');
  expect([early.toAct(), early.events('tested')]).toEqual(['red', []]);

  const table = farApart().play('B.1 move 10,39', 'A interrupt');
  expect(table.events('tested')).toMatchObject([{ purpose: 'interrupt', test: { passed: false } }]);
});

test('AF-5, AF-21: a figure Broken between activations tries to recover before its unit acts', () => {
  const pinned = (recovery) =>
    duel({ rolls: { A: [5, 1], B: [5, recovery] } }).play('A hold', 'A interrupt', 'A.1 fire B.1', 'A done');
  expect(pinned(6).refuses('B.1 move 10,19')).toBeUndefined();

  const table = pinned(5).play('B overwatch never');
  expect(table.refuses('B.1 move 10,19')).toBe('AF-5');
  expect(table.events('tested').map(({ purpose }) => purpose)).toEqual(['fire', 'recovery']);
});

test('AF-5, AF-21: a figure Broken partway through its activation waits for its next card', () => {
  const table = duel({ rolls: { A: [6, 5, 1], B: [5, 10] } }).play('A hold', 'B.2 move 11,19', 'A interrupt');
  expect(table.play('A.1 fire B.1', 'A done').refuses('B.1 move 10,19')).toBe('AF-5');
});

test('AF-5, AF-10: one Broken while it waits on a shared card tries to recover once the other unit is done', () => {
  const units = [red('A', [10, 10]), blue('B', [10, 18]), blue('C', [15, 18])];
  const table = start(units, { rolls: { A: [6, 5, 1], C: [5, 6] } }).play('A hold', 'B.1 move 10,19', 'A interrupt');
  expect(table.play('A.1 fire C.1', 'A done').figure('C.1').status).toBe('broken');
  expect(table.play('B done').figure('C.1').status).toBe('fit');
});

test('AF-21: a unit that has failed to interrupt is told so when it tries to act', () => {
  const table = duel().play('A hold', 'B.1 move 10,19');
  expect(table.refuses('A.1 move 10,11')).toBe('AF-9');
  expect(table.play('A interrupt').refuses('A.1 move 10,11')).toBe('AF-21');
});
