// A campaign of the size and shape that people play: hundreds of units bunched into a few fights on a large, mostly empty map.
import { centreOf, distance, Game, labelOf, Stream, tileAt, writeTiles } from '../../dist/index.js';
import { loadGame } from '../../dist/platform/load.js';
import { areEnemies, metaCampaign, profileOf, reviewOrders, unitsOf } from '../../dist/rulesets/meta-campaign/index.js';

/** Each edition, and the demo whose sides, types and equipment it borrows. */
const DEMOS = { wiki: 'demo', v5: 'demo-v5' };
export const EDITIONS = Object.keys(DEMOS);

/** A sheet is 100 by 100 hexes with five fights, the second at a bridge. More fights take more sheets, five abreast. */
const SHEET = 100;
// prettier-ignore
const SITES = [[20, 20], [50, 37], [80, 25], [25, 75], [75, 80]];
const BRIDGE_ROWS = [12, 37, 62, 87];
/** Each side of a fight stands in so many columns and rows, however many units it has. */
const [DEPTH, FRONT] = [5, 10];
const BATTLEGROUP = 38;

const range = (count) => Array.from({ length: count }, (_, index) => index);
const riverAt = (row) => SHEET / 2 + Math.round(3 * Math.sin(((row - 12) * Math.PI) / 25));

/**
 * The scenario as a file would have it, a game of it, and a week of legal orders, one for each unit. Half the units are the
 * players', in `state.sides[0]`, and half the enemy's. Fog is on.
 */
export async function realWeek(edition, { fights = 5, units = 150 * fights, seed = 'bench' } = {}) {
  const demo = (await loadGame(DEMOS[edition], { seed })).state;
  const sheets = Math.ceil(fights / SITES.length);
  const abreast = Math.min(sheets, 5);
  const [columns, rows] = [SHEET * abreast, SHEET * Math.ceil(sheets / abreast)];
  const grid = { shape: 'hex', columns, rows, size: demo.board.grid.size, labels: 'numbers' };
  const tileIn = (sheet, column, row) =>
    (Math.floor(sheet / abreast) * SHEET + row) * columns + (sheet % abreast) * SHEET + column;

  const random = new Stream(`week ${seed}`);
  const land = landOf(range(sheets), tileIn, random);
  const casts = demo.sides.map(({ id }) => unitsOf(demo).filter(({ side, at }) => side === id && at));
  const muster = (index) => {
    const [side, fight] = [index % 2, Math.floor(((index >> 1) * fights) / Math.ceil(units / 2))];
    const [column, row] = SITES[fight % SITES.length];
    let tile;
    do {
      const across = (side === 0 ? -1 : 1) * (1 + random.below(DEPTH));
      tile = tileIn(Math.floor(fight / SITES.length), column + across, row - FRONT / 2 + random.below(FRONT));
    } while (land.get(tile) === 'water');
    const { type, equipment, upgrades, deployed } = random.pick(casts[side]);
    return {
      id: `${side === 0 ? 'ALPHA' : 'HOSTILE'}-${(index >> 1) + 1}`,
      side: demo.sides[side].id,
      battlegroup: side === 0 ? `Group ${Math.floor(index / 2 / BATTLEGROUP) + 1}` : undefined,
      at: labelOf(grid, tile),
      facing: side === 0 ? 'E' : 'W',
      ...{ type, equipment, upgrades, deployed },
    };
  };

  const tiles = [...land.keys()].sort((a, b) => a - b);
  const tilesOf = (kind) => tiles.filter((tile) => land.get(tile) === kind);
  const terrain = Object.fromEntries(
    [...new Set(land.values())].map((kind) => [kind, writeTiles(grid, tilesOf(kind))]),
  );
  const file = {
    ruleset: 'meta-campaign',
    edition,
    title: `${units} units in ${fights} ${fights === 1 ? 'fight' : 'fights'}`,
    map: { columns, rows, grid: grid.shape, labels: grid.labels, terrain },
    sides: demo.sides.map(({ id, name }) => ({ id, name })),
    types: demo.data.types,
    structures: range(sheets).flatMap((sheet) =>
      BRIDGE_ROWS.map((row) => ({ kind: 'bridge', at: labelOf(grid, tileIn(sheet, riverAt(row), row)) })),
    ),
    units: range(units).map(muster),
  };
  const scenario = JSON.parse(JSON.stringify(file));
  const game = Game.start(metaCampaign, metaCampaign.readScenario(scenario), { seed });
  return { scenario, game, orders: weekOfOrders(game.state, seed) };
}

/** Patches over a fifth of each sheet, and a river from top to bottom. */
function landOf(sheets, tileIn, random) {
  const land = new Map();
  for (const sheet of sheets) {
    for (let patch = 0; patch < 500; patch++) {
      const kind = random.pick(['woods', 'woods', 'hill', 'rough', 'marsh', 'town', 'field']);
      const [column, row] = [random.below(SHEET - 3), random.below(SHEET - 3)];
      for (let tile = 0; tile < 6; tile++)
        land.set(tileIn(sheet, column + random.below(3), row + random.below(3)), kind);
    }
    for (const row of range(SHEET)) {
      const [here, next] = [riverAt(row), riverAt(row + 1)];
      for (const column of [here, next]) land.set(tileIn(sheet, column, row), 'water');
    }
  }
  return land;
}

/** Guns bombard an enemy, and of the rest, seven in ten make for one. A unit whose order would be refused holds. */
export function weekOfOrders(state, seed = 'bench') {
  const random = new Stream(`orders ${seed}`);
  const { grid } = state.board;
  const fielded = unitsOf(state).filter(({ at, health }) => at && health > 0);
  const orders = fielded.map((unit) => {
    const near = fielded.filter(
      ({ side, at }) => distance(at, unit.at) < 6 * grid.size && areEnemies(state, unit.side, side),
    );
    const { orders: special, role, speed } = profileOf(state, unit);
    if (near.length === 0) return { unit: unit.id, type: 'hold' };
    const { at } = random.pick(near);
    if (role === 'artillery') return { unit: unit.id, type: 'bombard', at };
    if (random.below(10) < 3) return { unit: unit.id, type: special.includes('dig-in') ? 'dig-in' : 'hold' };
    const share = Math.min(1, (speed * state.data.rules.inchesPerSpeed) / Math.max(1, distance(at, unit.at)));
    const goal = unit.at.map((from, axis) => from + (at[axis] - from) * share);
    const type = special.includes('skirmish') ? 'skirmish' : random.pick(['advance', 'advance', 'advance', 'assault']);
    return { unit: unit.id, type, path: [centreOf(grid, tileAt(grid, goal))] };
  });
  const refused = new Set(reviewOrders(state, orders).problems.map(({ unit }) => unit));
  return orders.map((order) => (refused.has(order.unit) ? { unit: order.unit, type: 'hold' } : order));
}

/** A standing march for each of the players' units, to one of a few places on the far bank of the first sheet's river. */
export function marchesOverTheRiver(state, seed = 'bench') {
  const random = new Stream(`marches ${seed}`);
  const { grid } = state.board;
  const ours = unitsOf(state).filter(({ side, at }) => side === state.sides[0].id && at);
  return ours.map(({ id, at }) => {
    const west = tileAt(grid, at) % grid.columns < SHEET / 2;
    const [column, row] = [west ? 70 : 30, random.pick([25, 50, 75])];
    const goal = (row + random.below(3)) * grid.columns + column + random.below(3);
    return { unit: id, type: 'advance', path: [centreOf(grid, goal)], standing: true };
  });
}
