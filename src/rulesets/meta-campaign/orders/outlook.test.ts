import { expect, test } from 'vitest';
import { Game } from '../../../kernel/index.ts';
import { metaCampaign, outlookOf, reviewOrders } from '../index.ts';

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
