import { expect, test } from 'vitest';
import { table } from '../testing/table.ts';

const SQUADS = ['A1 A1', 'A2 A3', 'A3 A5', 'B1 T1', 'B2 T3', 'B3 T5'];

test('HT-1: a tie is rolled again, and the winner chooses who starts', () => {
  const t = table(SQUADS, { first: undefined, rolls: { red: [3, 4, 1, 1], blue: [5, 2, 2, 1] } });
  expect(t.log()[0].working).toEqual(['red 3 + 4 = 7 against blue 5 + 2 = 7', 'red 1 + 1 = 2 against blue 2 + 1 = 3']);
  expect(t.toAct()).toBe('blue');
  expect(t.ruleAgainst('B1 pass')).toBe('HT-1');
  expect(t.game.check('red', t.read('first red')).rule).toBe('HT-1');
  expect(t.play('first red').toAct()).toBe('red');
  expect(t.ruleAgainst('first blue')).toBe('HT-1');
});

test('HT-1: a tie that would last for ever goes to the first side listed', () => {
  expect(table(SQUADS, { first: undefined, rolls: { red: [3], blue: [3] } }).toAct()).toBe('red');
});

test('HT-2: a phase is two activations, or as many as are left', () => {
  const t = table(SQUADS);
  expect(t.ruleAgainst('B1 pass')).toBe('HT-2');
  expect(t.play('A1 pass').toAct()).toBe('red');
  expect(t.play('A2 pass').ruleAgainst('A3 pass')).toBe('HT-2');
  expect(t.play('B1 pass', 'B2 pass', 'A3 pass').toAct()).toBe('blue');
});

test('HT-2: a side with nobody left is skipped', () => {
  const t = table(['A1 A1', 'B1 T1', 'B2 T3', 'B3 T5']).play('A1 pass', 'B1 pass', 'B2 pass');
  expect([t.toAct(), t.game.state.round]).toEqual(['blue', 1]);
  expect(t.play('B3 pass').game.state.round).toBe(2);
});

test('HT-3: a character activates once, for one action', () => {
  const t = table(SQUADS);
  expect(t.ruleAgainst('A1 move B1 attack B1 move C1')).toBe('HT-3');
  expect(t.play('A1 move B1').ruleAgainst('A1 move C1')).toBe('HT-3');
});

test('HT-4, HT-14: any action, even doing nothing, gives a token until the round ends', () => {
  const t = table(['A1 A1', 'A2 A3', 'B1 T1']).play('A1 move B1', 'A2 pass');
  expect([t.unit('A1').tokens, t.unit('A2').tokens]).toEqual([1, 1]);
  t.play('B1 pass');
  expect([t.game.state.round, t.unit('A1').tokens]).toEqual([2, 0]);
  expect(t.ruleAgainst('A1 pass')).toBe('HT-1');
});

test('HT-26: passing all leaves the rest of the round to the enemy', () => {
  const t = table(SQUADS).play('pass all', 'B1 pass', 'B2 pass');
  expect([t.toAct(), t.unit('A3').tokens, t.game.state.round]).toEqual(['blue', 1, 1]);
});

test('HT-26: either side may resign at any time', () => {
  expect(table(SQUADS).play('resign').game.state.result.winner).toBe('blue');
  expect(table(SQUADS).play('resign blue').game.state.result.winner).toBe('red');
});
