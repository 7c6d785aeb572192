import { expect, test } from 'vitest';
import { duel } from '../testing/table.ts';

const finishTurn = ['A done', 'B done', 'A done', 'B done'];

test('AF-2: a test passes at its score, and a figure may have a Morale of its own', () => {
  const status = (morale) =>
    duel({ b: { figures: [{ morale }] }, rolls: { A: [5, 1], B: [7] } })
      .play('A.1 fire B.1')
      .figure('B.1').status;
  expect([status(7), status(8)]).toEqual(['fit', 'broken']);
});

test('AF-2, AF-3: a wounded figure tests on a d6, whose top face passes whatever the score', () => {
  const table = duel({ b: { morale: 8, figures: [{ wounded: true }] }, rolls: { A: [6, 1], B: [6] } });
  expect(table.play('A.1 fire B.1').events('tested')).toMatchObject([{ test: { faces: 6, roll: 6, passed: true } }]);
});

test('AF-4, AF-5: a Broken figure neither moves nor fires until it recovers on its card', () => {
  const table = duel({ rolls: { A: [5, 1], B: [1, 5, 6] } }).play('A.1 fire B.1', 'A done');
  expect([table.refuses('B.1 move 10,19'), table.refuses('B.1 fire A.1')]).toEqual(['AF-5', 'AF-5']);
  table.play('B done', 'A done');
  expect(table.figure('B.1').status).toBe('fit');
});

test("AF-4, AF-5: a unit cut to half strength tests on its leader at the turn's end, and is Confused on failing", () => {
  const table = duel({ rolls: { A: [10], B: [5] } }).play('A.1 fire B.1', 'A.2 fire B.2', ...finishTurn);
  expect(table.events('tested')).toMatchObject([{ figure: 'B.3', purpose: 'losses' }]);
  expect(table.unit('B')).toMatchObject({ mode: 'confused', health: 2 });
});

test('AF-5: a unit already Confused leaves the table', () => {
  const table = duel({ b: { mode: 'confused', health: 3 }, rolls: { A: [10] } }).play('A.1 fire B.1', ...finishTurn);
  expect(table.unit('B').health).toBe(0);
  expect(table.game.state.result.winner).toBe('red');
});

test('AF-5: there is no test above half strength, or in a turn without a casualty', () => {
  expect(
    duel({ rolls: { A: [10] } })
      .play('A.1 fire B.1', ...finishTurn)
      .events('tested'),
  ).toEqual([]);
  expect(
    duel({ b: { health: 1 } })
      .play(...finishTurn)
      .events('tested'),
  ).toEqual([]);
});

test('AF-39: by a switch every unit tests as the turn ends, but only heavy losses rout one', () => {
  const afterATurn = (more) => duel({ b: { mode: 'confused' }, ...more }).play('A done', 'B done', 'A done', 'B done');
  expect(afterATurn({}).events('tested')).toEqual([]);
  const rules = { turnEndMorale: 'every-unit' };
  const failed = afterATurn({ rules });
  expect([failed.unit('A').mode, failed.unit('B').health]).toEqual(['confused', 4]);
  expect(failed.log().find(({ rules }) => rules.includes('AF-39')).text).toBe(
    'A.1 cannot keep the unit steady as the turn ends.',
  );
  expect(afterATurn({ rules, rolls: { A: [6] } }).unit('A').mode).toBe('advance');
});
