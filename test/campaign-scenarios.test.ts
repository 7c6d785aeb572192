import { expect, test } from 'vitest';
import { readOrders } from '../src/campaign/reader/index.ts';
import { resolved } from '../src/campaign/report/testing/round.ts';
import { staffOrders } from '../src/campaign/staff/index.ts';
import { pointNamed } from '../src/geometry/index.ts';
import { REFEREE } from '../src/kernel/index.ts';
import { loadGame } from '../src/platform/load.ts';
import { EDITIONS, unitsOf } from '../src/rulesets/meta-campaign/index.ts';
import { sample } from './support/sample.ts';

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

test('demo-v5 has 90 players of every published type in three battlegroups, and Bugs that they cannot see', async () => {
  const game = await open('demo-v5');
  const players = unitsOf(game.state).filter(({ side }) => side === 'company');
  const published = Object.keys(game.state.data.types).filter((type) => game.state.data.types[type].published);
  expect(players).toHaveLength(90);
  expect(new Set(players.map(({ battlegroup }) => battlegroup)).size).toBe(3);
  expect(published).toHaveLength(14);
  expect(players.map(({ type }) => type)).toEqual(expect.arrayContaining(published));
  expect(game.view('company').units).not.toHaveProperty('MATRIARCH');
});

test("demo-v5's channel gives every order type and nearly every action, with only the mistakes that it means to show", async () => {
  const { state, scenario } = await open('demo-v5');
  const { orders, problems, warnings, queries } = readOrders(state, scenario.orders);
  const actions = orders.flatMap(({ plan }) => plan.steps.map(({ action }) => action));
  expect(new Set(orders.map(({ plan }) => plan.type))).toEqual(new Set(EDITIONS.v5.orders));
  // Packing up is what SWIVEL forgot, and no fire has been started yet.
  expect(EDITIONS.v5.actions.filter((action) => !actions.includes(action))).toEqual([
    'pack-up',
    'supply-drop',
    'orbit',
    'fight-fire',
  ]);
  expect(unitsIn(problems)).toEqual(['HEATHER', 'SWIVEL', 'TITAN']);
  expect(unitsIn(warnings)).toEqual(['BILGE', 'OAK']);
  expect(unitsIn(queries)).toEqual(['HALYARD']);
});

test("demo-v5's first round carries out its accepted orders, and its fights show the edition's mechanisms", async () => {
  const game = await open('demo-v5');
  const orders = readOrders(game.state, game.scenario.orders).orders.map(({ order }) => order);
  const { events } = game.play(REFEREE, { type: 'resolve', orders });
  const all = (kind) => events.filter(({ type }) => type === kind);
  const notes = all('attacked').flatMap(({ working: { modifiers, defences, armourNotes, factors = [] } }) =>
    [...modifiers, ...defences, ...armourNotes, ...factors].map(({ rule }) => rule),
  );
  expect(all('failed')).toEqual([]);
  expect(notes).toEqual(expect.arrayContaining(['FC-5', 'FC-13', 'FC-14', 'FC-15', 'FC-17', 'FC-24']));
  expect(unitsIn(all('charged'))).toEqual(['BRUTE-2', 'CUTLASS', 'ORION', 'SWARM-4', 'SWARM-8']);
  expect(unitsIn(all('funnelled'))).toEqual(['COMET']);
  expect(game.state.units.SYCAMORE.aboard).toBeUndefined();
});

test.each(Array.from({ length: sample(1, 10) }, (_, seed) => seed))(
  'under the staff, the Bugs of demo-v5 destroy more of a company that only holds than they lose (seed %i)',
  async (seed) => {
    const game = await loadGame('demo-v5', { seed: `bugs ${seed}` });
    game.play(REFEREE, { type: 'cancel-wave', wave: 'wave-1' });
    const [ridge, mill, wood] = ['07.04', '08.09', '06.15'].map((label) => pointNamed(game.state.board.grid, label));
    const side = (id) => unitsOf(game.state).filter((unit) => unit.side === id);
    const stances = Object.fromEntries(
      side('bugs').map(({ id, at: [, y] }) => [id, { type: 'take', places: [y < 78 ? ridge : y < 150 ? mill : wood] }]),
    );
    for (let round = 0; round < 6; round++) {
      const orders = staffOrders(game.state, 'bugs', stances).map(({ order }) => order);
      expect(game.play(REFEREE, { type: 'resolve', orders }).ok).toBe(true);
    }
    const lost = (id) => side(id).filter(({ health }) => health === 0).length;
    expect(lost('company')).toBeGreaterThan(Math.max(20, lost('bugs')));
  },
);

test('first-command has ten units, a clean order for each, and a fight', async () => {
  const game = await open('first-command');
  const { orders, ...rest } = readOrders(game.state, game.scenario.orders);
  expect(orders).toHaveLength(10);
  expect(rest).toEqual({ problems: [], warnings: [], queries: [], missing: [] });
  expect(resolved(game, game.scenario.orders).report().engagements).toMatchObject([{ name: "Miller's Farm" }]);
});
