import { expect, test } from 'vitest';
import { sample } from '../../../../test/support/sample.ts';
import { Game, REFEREE, Stream } from '../../../kernel/index.ts';
import { metaCampaign, reviewOrders, runningReview, unitsOf } from '../index.ts';
import { randomCompany } from '../testing/random-company.ts';
import { randomCampaign, randomOrder, randomOrders } from '../testing/random.ts';

const GAMES = {
  wiki: randomCampaign,
  v5: (seed) => Game.start(metaCampaign, randomCompany(seed), { seed: 'dice' }),
};

/** Random orders seldom bear on one another, so some are made to. */
function entangled(state, order, random) {
  const friend = random.pick(unitsOf(state).filter(({ side }) => side === state.units[order.unit].side));
  const { unit } = order;
  const path = friend.at ? [friend.at] : [];
  return random.pick([
    order,
    order,
    order,
    { unit, type: 'advance', path },
    { unit, type: 'advance', path: [[40, 40]], group: random.pick(['Spear', 'SPEAR']) },
    { unit, type: 'join', with: random.pick([friend.id, 'spear']) },
    {
      unit,
      type: random.pick(['load', 'load', 'unload']),
      ...random.pick([{}, { path }, { path, target: friend.id }]),
    },
  ]);
}

test.each(Object.keys(GAMES))('an amended review is the review of the amended orders, in %s', (edition) => {
  for (let seed = 0; seed < sample(2, 30); seed++) {
    const random = new Stream(`amendments ${seed}`);
    const game = GAMES[edition](seed);
    const week = () => randomOrders(game.state, random).map((order) => entangled(game.state, order, random));
    // The first round leaves standing orders and passengers.
    game.play(REFEREE, { type: 'resolve', orders: week() });
    const view = game.view(random.pick([REFEREE, 'red']));
    const units = unitsOf(game.state);
    const [orders, problems] = [week(), [{ unit: random.pick(units).id }, { unit: null }]];
    const amend = runningReview(view, orders, problems);

    for (const unit of units) {
      const amendment = {
        withdrawn: random.below(8) ? [unit.id] : [],
        orders: random.below(8) ? [entangled(game.state, randomOrder(game.state, unit, random), random)] : [],
        problems: random.below(8) ? [] : [{ unit: unit.id }],
      };
      const stays = (post) => !amendment.withdrawn.includes(post.unit);
      expect(amend(amendment)).toEqual(
        reviewOrders(view, [...orders.filter(stays), ...amendment.orders], {
          problems: [...problems.filter(stays), ...amendment.problems],
        }),
      );
    }
  }
});

test('the plans of orders that an amendment has no bearing on are not made again', () => {
  const { state } = randomCampaign(0);
  const [first, ...rest] = unitsOf(state).map(({ id }) => ({ unit: id, type: 'hold' }));
  const amend = runningReview(state, rest, []);
  const before = amend({ withdrawn: [], orders: [], problems: [] }).plans;
  const after = amend({ withdrawn: [first.unit], orders: [first], problems: [] }).plans;
  expect(after.filter((plan) => !before.includes(plan)).map(({ unit }) => unit)).toEqual([first.unit]);
});
