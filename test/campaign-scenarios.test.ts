import { expect, test } from 'vitest';
import { readOrders } from '../src/campaign/reader/index.ts';
import { resolved } from '../src/campaign/report/testing/round.ts';
import { loadGame } from '../src/platform/load.ts';
import { EDITIONS } from '../src/rulesets/meta-campaign/index.ts';

const open = (name) => loadGame(name, { seed: 'bundled' });
const unitsIn = (notes) => [...new Set(notes.map(({ unit }) => unit))].sort();

test('the demo has 60 players of every type in three battlegroups, and enemies that they cannot see', async () => {
  const game = await open('demo');
  const players = Object.values(game.state.units).filter(({ side }) => side === 'armco');
  expect(players).toHaveLength(60);
  expect(new Set(players.map(({ battlegroup }) => battlegroup)).size).toBe(3);
  expect(new Set(players.map(({ type }) => type))).toEqual(new Set(Object.keys(game.state.data.types)));
  expect(game.view('armco').units).not.toHaveProperty('OGRE-1');
});

test("the demo's channel gives every type of order, with only the mistakes that it means to show", async () => {
  const { state, scenario } = await open('demo');
  const { orders, problems, warnings } = readOrders(state, scenario.orders);
  expect(new Set(orders.map(({ plan }) => plan.type))).toEqual(new Set(EDITIONS.wiki.orders));
  expect(orders.some(({ order }) => order.type === 'join')).toBe(true);
  expect(orders.some(({ order }) => order.standing)).toBe(true);
  expect(unitsIn(problems)).toEqual(['COYOTE', 'FORGE', 'KOMODO']);
  expect(unitsIn(warnings)).toEqual(['GRIZZLY', 'PYTHON', 'SPIKE']);
});

test("the demo's first round has three fights, and its accepted orders are carried out", async () => {
  const game = await open('demo');
  const { engagements, failures } = resolved(game, game.scenario.orders).report();
  expect(engagements.map(({ name }) => name).sort()).toEqual(['Ashby Bridge', 'Beacon Hill', 'Crow Wood']);
  expect(unitsIn(failures)).toEqual(['COYOTE', 'FORGE', 'KOMODO']);
});

test('first-command has ten units, a clean order for each, and a fight', async () => {
  const game = await open('first-command');
  const { orders, ...rest } = readOrders(game.state, game.scenario.orders);
  expect(orders).toHaveLength(10);
  expect(rest).toEqual({ problems: [], warnings: [], queries: [], missing: [] });
  expect(resolved(game, game.scenario.orders).report().engagements).toMatchObject([{ name: "Miller's Farm" }]);
});
