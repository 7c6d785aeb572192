import { columnOf, rowOf, centreOf, tileAt, Game, Stream, writeTiles } from '../../dist/index.js';
import { loadGame } from '../../dist/platform/load.js';
import { metaCampaign, profileOf, reviewOrders, unitsOf } from '../../dist/rulesets/meta-campaign/index.js';

/**
 * The demo's map, repeated until it has `count` tiles, with one unit on each. Types are dealt from the demo's own units, and the
 * sides take alternate bands of three columns, so that most units have an enemy in reach. Fog is on.
 */
export async function largeCampaign(count) {
  const demo = (await loadGame('demo', { seed: 'bench' })).state;
  const tile = demo.board.grid;
  const rows = [100, 50, 25, 10].find((side) => count % side === 0 && count / side >= side);
  const grid = { ...tile, rows, columns: count / rows };
  const tiles = Array.from({ length: count }, (_, index) => index);
  const inDemo = (index) => (rowOf(grid, index) % tile.rows) * tile.columns + (columnOf(grid, index) % tile.columns);
  const repeated = (original) => tiles.filter((index) => original.includes(inDemo(index)));

  const random = new Stream('units');
  const types = unitsOf(demo).map(({ type }) => type);
  const scenario = {
    ruleset: 'meta-campaign',
    title: `${count} units`,
    map: {
      columns: grid.columns,
      rows,
      terrain: Object.fromEntries(
        Object.entries(demo.board.terrain).map(([kind, held]) => [kind, writeTiles(grid, repeated(held))]),
      ),
    },
    sides: [{ id: 'armco' }, { id: 'raiders' }],
    types: demo.data.types,
    structures: Object.values(demo.structures).flatMap(({ kind, at }) =>
      repeated([tileAt(tile, at)]).map((index) => ({ kind, at: centreOf(grid, index) })),
    ),
    units: tiles.map((index) => ({
      id: `U-${index}`,
      side: Math.floor(columnOf(grid, index) / 3) % 2 === 0 ? 'armco' : 'raiders',
      type: random.pick(types),
      at: centreOf(grid, index),
    })),
  };
  return { scenario, game: Game.start(metaCampaign, metaCampaign.readScenario(scenario), { seed: 'bench' }) };
}

/** An order for every unit on the map: the guns bombard, and of the rest, seven in ten move as far as their Speed allows. */
export function ordersFor(state, seed = 'orders') {
  const random = new Stream(seed);
  const { columns, rows, size } = state.board.grid;
  const near = ([x, y], tiles) => {
    const step = (from, count) =>
      Math.max(1, Math.min(count * size - 1, from + (random.fraction() * 2 - 1) * tiles * size));
    return [Math.round(step(x, columns)), Math.round(step(y, rows))];
  };
  return unitsOf(state)
    .filter(({ at, health }) => at && health > 0)
    .map((unit) => {
      const { orders, speed } = profileOf(state, unit);
      if (orders.includes('bombard')) return { unit: unit.id, type: 'bombard', at: near(unit.at, 3) };
      if (random.below(10) < 3) return { unit: unit.id, type: orders.includes('dig-in') ? 'dig-in' : 'hold' };
      const type = orders.includes('skirmish') ? 'skirmish' : random.pick(['advance', 'advance', 'assault']);
      return { unit: unit.id, type, path: [near(unit.at, speed)] };
    });
}

/** The same, but a unit whose order would be refused holds instead. */
export function legalOrdersFor(state, seed) {
  const orders = ordersFor(state, seed);
  const refused = new Set(reviewOrders(state, orders).problems.map(({ unit }) => unit));
  return orders.map((order) => (refused.has(order.unit) ? { unit: order.unit, type: 'hold' } : order));
}
