import { expect, test } from 'vitest';
import { Game } from '../../../kernel/index.ts';
import { metaCampaign, outlookOf, reviewOrders } from '../index.ts';
import { company } from '../testing/company.ts';

const game = Game.start(
  metaCampaign,
  metaCampaign.readScenario({
    ruleset: 'meta-campaign',
    map: { columns: 12, rows: 4 },
    sides: [{ id: 'blue' }, { id: 'red' }],
    units: [
      { id: 'A', side: 'blue', type: 'infantry', at: 'A1' },
      { id: 'NEAR', side: 'red', type: 'infantry', at: 'C1' },
      { id: 'UNSEEN', side: 'red', type: 'infantry', at: 'L4' },
    ],
  }),
  { seed: 'outlook' },
);

function outlook(order?, view = game.view('blue')) {
  const { plans } = reviewOrders(view, order ? [{ unit: 'A', ...order }] : []);
  return outlookOf(view, view.units.A, plans[0]);
}

test('MC-17: an enemy comes into range along the route', () => {
  expect(outlook()).toMatchObject([{ target: { id: 'NEAR' }, inches: 24, inRange: false }]);
  expect(outlook({ type: 'advance', path: [[18, 6]] })).toMatchObject([{ inches: 12, inRange: true }]);
});

test('MC-23: the odds are those of the order given', () => {
  const worst = (type) => outlook({ type, path: [[18, 6]] })[0].odds.outcomes.at(-1).damage;
  expect([worst('advance'), worst('assault')]).toEqual([6, 3]);
});

test('MC-11: a unit on Maneuver is told that it will not attack', () => {
  expect(outlook({ type: 'maneuver', path: [[18, 6]] })).toMatchObject({
    reason: 'A unit on Maneuver does not attack.',
  });
});

test("MC-7: given the truth, it still lists only what the unit's side sees", () => {
  expect(outlook(undefined, game.view()).map(({ target }) => target.id)).toEqual(['NEAR']);
});

test('FC-11: an order that spends a weapon has the odds of all that fire, and one that holds its fire has none', () => {
  const pod = { name: 'Pod', uses: 1, weapon: { damage: 2, range: 1 } };
  const war = company(
    [
      ['A', 'infantry', 'B2', { equipment: ['Pod'] }],
      ['X', 'crowd', 'C2'],
    ],
    { equipment: { pod } },
  );
  const view = war.game.view('blue');
  const under = (more) =>
    outlookOf(view, view.units.A, reviewOrders(view, [{ unit: 'A', type: 'hold', ...more }]).plans[0]);
  const [{ odds }] = under({ steps: [{ action: 'use', item: 'Pod' }] });
  expect(odds.outcomes.map(({ damage }) => damage)).toEqual([3, 4, 5, 6, 7, 8]);
  expect(under({ attack: false })).toMatchObject({ reason: 'A is holding its fire.' });
});
