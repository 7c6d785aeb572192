import { expect, test } from 'vitest';
import { Game, REFEREE, Stream } from '../../src/kernel/index.ts';
import { campaignFile, metaCampaign, reviewOrders } from '../../src/rulesets/meta-campaign/index.ts';
import { randomCompany } from '../../src/rulesets/meta-campaign/testing/random-company.ts';
import { randomEdit, randomOrder, randomOrders } from '../../src/rulesets/meta-campaign/testing/random.ts';
import { driver } from './drivers/meta-campaign.ts';
import { Trial } from './trial.ts';

const seeds = (count) => Array.from({ length: count * Number(process.env.CONTRACT_GAMES ?? 1) }, (_, seed) => seed);

test.each(seeds(3))('a V5 campaign keeps the contract: game %i', (seed) => {
  const trial = new Trial(metaCampaign, randomCompany(seed), driver, `v5 ${seed}`);
  trial.run();
  expect(trial.refusals).toBeGreaterThan(0);
});

/** Games two rounds in, so that there are passengers, brawls and smoke, each with orders for the next. */
const games = seeds(15).map((seed) => {
  const game = Game.start(metaCampaign, randomCompany(seed), { seed: `dice ${seed}` });
  const random = new Stream(`orders ${seed}`);
  for (let round = 0; round < 2; round++)
    game.play(REFEREE, { type: 'resolve', orders: randomOrders(game.state, random) });
  return { game, random, orders: randomOrders(game.state, random) };
});
const resolved = (game, orders) => game.fork().play(REFEREE, { type: 'resolve', orders }).events;

test('MC-4: in V5 too, the order of the orders changes nothing', () => {
  for (const { game, orders } of games) expect(resolved(game, orders.toReversed())).toEqual(resolved(game, orders));
});

test("in V5 too, one unit's new order leaves other units' dice alone", () => {
  const dice = (events) =>
    new Map(
      events
        .filter(({ type, unit }) => type === 'attacked' && unit)
        .map(({ unit, weapon, working }) => [`${unit} ${weapon}`, working.faces]),
    );
  let compared = 0;
  for (const { game, orders, random } of games) {
    const changed = random.pick(orders).unit;
    const amended = orders.map((order) =>
      order.unit === changed ? randomOrder(game.state, game.state.units[changed], random) : order,
    );
    const before = dice(resolved(game, orders));
    for (const [weapon, faces] of dice(resolved(game, amended))) {
      if (!before.has(weapon) || weapon.startsWith(`${changed} `)) continue;
      expect(faces).toEqual(before.get(weapon));
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(30);
});

test('FC-2: no plan spends more Speed than it has, but a charge on foot, and an accepted order is accepted again as it is', () => {
  for (const { game, orders } of games) {
    const { plans } = reviewOrders(
      game.state,
      orders.filter(({ type }) => type !== 'join'),
    );
    expect(plans.filter(({ type, speed }) => type !== 'charge' && speed.spent > speed.has + 0.02)).toEqual([]);
    const accepted = plans.map(({ order }) => order).filter((order) => !order.with);
    const again = reviewOrders(game.state, accepted).plans.filter(({ carried }) => !carried);
    expect(again.map(({ order }) => order)).toEqual(accepted);
  }
});

test('whatever a V5 position holds, a scenario can state', () => {
  for (const { game } of games)
    expect(metaCampaign.readScenario(campaignFile(game.state)).position.units).toEqual(game.state.units);
});

test("in V5 too, each seat's events rebuild its view, with the GM interfering at every stage", () => {
  for (const { game: played, random, orders } of games) {
    const game = played.fork();
    const interludes = ['start', 'after-movement', 'after-combat', 'end'].map((stage) => ({
      stage,
      edits: [1, 2, 3].map(() => randomEdit(game.state, random)),
    }));
    const someone = () => random.pick(orders).unit;
    const overrules = { [someone()]: { target: someone() }, [someone()]: { roll: 6 }, [someone()]: { target: null } };
    const views = ['blue', 'red', '@spectator'].map((seat) => ({ seat, view: structuredClone(game.view(seat)) }));
    const echo = structuredClone(game.state);
    for (const event of game.play(REFEREE, { type: 'resolve', orders, interludes, overrules }).events) {
      metaCampaign.apply(echo, event);
      for (const { seat, view } of views)
        for (const seen of metaCampaign.project(event, seat, echo)) metaCampaign.follow(view, seen);
    }
    for (const { seat, view } of views) expect(view).toEqual(game.view(seat));
  }
});
