import { expect, test } from 'vitest';
import { campaign } from '../testing/table.ts';

const company = () =>
  campaign([
    ['A', 'infantry', 'A1', { health: 3 }],
    ['B', 'infantry', 'A1'],
    ['DOC', 'medic', 'A1'],
    ['T', 'main-battle-tank', 'A1'],
  ]);
const problemsOf = ({ problems }) => problems.map(({ unit, rule }) => `${unit} ${rule}`);

test('MC-14: a medic marches with its group, and still treats the wounded at the end', () => {
  const war = company();
  const round = war.round([
    ['A', 'assault', 'B1'],
    ['DOC', 'join', { with: 'A' }],
  ]);
  expect([round.ordered('DOC').plan.type, war.tile('DOC'), war.health('A')]).toEqual(['assault', 'B1', 4]);
});

test('MC-14: a medic that merely goes the same way gives none', () => {
  const war = company();
  war.round([
    ['A', 'advance', 'B1'],
    ['DOC', 'advance', 'B1'],
  ]);
  expect(war.health('A')).toBe(3);
});

test("MC-15: a group goes at its slowest member's pace, and warns those it slows", () => {
  const war = company();
  const round = war.round([
    ['T', 'advance', 'C1'],
    ['A', 'join', { with: 'T' }],
  ]);
  expect([war.tile('T'), war.tile('A')]).toEqual(['B1', 'B1']);
  expect(round.ordered('T').warnings.map(({ rule }) => rule)).toContain('MC-15');
  expect(round.ordered('A').warnings.map(({ rule }) => rule)).not.toContain('MC-15');
});

test("MC-15: a player joins by the group's name, or by any member, even one who joined", () => {
  const { plans } = company().review(
    ['A', 'join', { with: 'DOC' }],
    ['DOC', 'join', { with: 'spearhead' }],
    ['T', 'assault', 'B1', { group: 'Spearhead' }],
  );
  expect(plans.map(({ type, tile, group }) => `${type} ${tile} ${group}`)).toEqual(
    Array(3).fill('assault B1 Spearhead'),
  );
});

test("MC-15: a circle, a silent leader and an order that cannot be taken are each the joiner's problem", () => {
  const war = company();
  const circle = war.review(['A', 'join', { with: 'B' }], ['B', 'join', { with: 'A' }], ['T', 'join', { with: 'A' }]);
  expect(problemsOf(circle)).toEqual(['A MC-15', 'B MC-15', 'T MC-15']);
  expect(problemsOf(war.review(['A', 'join', { with: 'B' }]))).toEqual(['A MC-15']);

  const digging = war.review(['A', 'dig-in'], ['T', 'join', { with: 'A' }]);
  expect([problemsOf(digging), digging.plans.map(({ unit }) => unit)]).toEqual([['T MC-15'], ['A']]);
});

test('MC-15: a name that two different orders share is not guessed at', () => {
  const review = company().review(
    ['A', 'advance', 'B1', { group: 'Push' }],
    ['B', 'advance', 'A2', { group: 'Push' }],
    ['DOC', 'join', { with: 'Push' }],
  );
  expect(review.problems[0].readings.map((order) => order.with)).toEqual(['A', 'B']);
});
