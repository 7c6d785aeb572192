import { distance, labelAt } from '../../src/geometry/index.ts';
import { Stream } from '../../src/kernel/index.ts';
import { isFielded, reviewOrders, unitsOf } from '../../src/rulesets/meta-campaign/index.ts';

// prettier-ignore
export const BATTLEGROUPS = [
  'Ironside', 'Northwind', 'Southpaw', 'Lantern', 'Breakwater', 'Thistle', 'Vanguard', 'Old Guard', 'Longbow', 'Wildfire',
];
// prettier-ignore
const CALLSIGNS = [
  'ANVIL', 'BADGER', 'COBRA', 'DAGGER', 'EMBER', 'FERRET', 'GRIZZLY', 'HAMMERHEAD', 'IBEX', 'JACKAL', 'KESTREL', 'LOCKJAW', 'MAMMOTH',
  'NOMAD', 'OX', 'PALADIN', 'QUARREL', 'RATTLESNAKE', 'SABRE', 'TALON', 'UMBER', 'VIPER', 'WARHOUND', 'XENON', 'YEOMAN', 'ZEPHYR',
  'BRIMSTONE', 'CINDER', 'DRIFTER', 'FLINT', 'GHOST', 'HALBERD', 'MONGOOSE',
];
// prettier-ignore
const TYPES = [
  'infantry', 'infantry', 'main-battle-tank', 'infantry', 'ifv', 'medic', 'infantry', 'light-mech', 'engineer', 'light-vehicle', 'artillery',
];
const BUGS = {
  wiki: ['infantry', 'infantry', 'infantry', 'light-vehicle', 'main-battle-tank'],
  v5: ['bug-swarm', 'bug-swarm', 'bug-swarm', 'bug-spitter', 'bug-brute'],
};

/** Where each battlegroup stands, as column, row and rows deep. The first three crowd one bridge, and the next four hold a long front. */
// prettier-ignore
const POSTS = [
  [12, 4, 3], [12, 4, 3], [11, 5, 3], [14, 11, 3], [14, 14, 3], [14, 17, 3], [14, 20, 3], [22, 2, 3], [22, 3, 3], [4, 16, 6],
];
/** The same for the Bugs, with how many. The last nest is out of everyone's sight. */
// prettier-ignore
const NESTS = [[14, 4, 3, 50], [16, 11, 12, 60], [24, 2, 4, 25], [28, 21, 3, 15]];

const label = (column, row) => [column, row].map((part) => String(part).padStart(2, '0')).join('.');

/**
 * A scenario of the real size, in the edition `wiki` or `v5`: 330 units of `company`, each with a player, in ten battlegroups, against
 * 150 of `bugs`, bunched into a few fights on hexes. Callsigns run from ANVIL-1 in Ironside to MONGOOSE-10 in Wildfire, and BUG-1 up.
 */
export function missionScenario(edition = 'v5') {
  const random = new Stream('mission');
  const near = ([column, row, rows]) => label(column + random.below(2), row + random.below(rows));
  const company = BATTLEGROUPS.flatMap((battlegroup, group) =>
    CALLSIGNS.map((callsign, index) => ({
      id: `${callsign}-${group + 1}`,
      side: 'company',
      type: TYPES[index % TYPES.length],
      battlegroup,
      player: `player${group * CALLSIGNS.length + index + 1}`,
      at: near(POSTS[group]),
      facing: 'E',
    })),
  );
  const bugs = NESTS.flatMap((nest) => Array.from({ length: nest[3] }, () => near(nest))).map((at, index) => ({
    id: `BUG-${index + 1}`,
    side: 'bugs',
    type: BUGS[edition][index % BUGS[edition].length],
    at,
    facing: 'W',
  }));
  return {
    ruleset: 'meta-campaign',
    edition,
    title: 'The Long Ridge',
    briefing: 'Hold the bridge, and keep the Bugs off the ridge.',
    map: {
      ...{ columns: 30, rows: 24, grid: 'hex', labels: 'numbers', separator: 'dot', digits: 2 },
      terrain: {
        road: ['01.05:30.05'],
        hill: ['14.12:15.15'],
        woods: ['17.18:19.21', '06.08:08.10', '25.06:27.08'],
        town: ['12.04:12.05', '04.18'],
        field: ['08.14:10.17'],
      },
      places: { 'Mill Bridge': '14.05', 'Long Ridge': '15.13', 'North Farm': '23.03', 'The Hive': '28.22' },
    },
    sides: [
      { id: 'company', name: 'Free Company' },
      { id: 'bugs', name: 'Bugs' },
    ],
    units: [...company, ...bugs],
  };
}

/** A round's orders for any position: most units close on the nearest enemy, some hold, and one in eleven sends nothing. */
export function missionOrders(state) {
  const { grid } = state.board;
  const fielded = unitsOf(state).filter((unit) => isFielded(unit) && unit.at);
  const orders = fielded
    .filter((_, index) => (index + state.round) % 11 !== 0)
    .map(({ id, side, at }, index) => {
      const foes = fielded.filter((other) => other.side !== side).map((other) => other.at);
      const [foe = at] = foes.sort((a, b) => distance(at, a) - distance(at, b));
      const share = (0.9 * grid.size) / distance(at, foe);
      if (share > 0.6 || index % 4 === 0) return { unit: id, type: 'hold' };
      return {
        unit: id,
        type: 'advance',
        path: [at.map((from, axis) => Math.round(from + (foe[axis] - from) * share))],
      };
    });
  const refused = new Set(reviewOrders(state, orders).problems.map(({ unit }) => unit));
  return orders.map((order) => (refused.has(order.unit) ? { unit: order.unit, type: 'hold' } : order));
}

/** The same in short notation, to paste or to save as a file. */
export function missionOrderText(state) {
  return missionOrders(state)
    .map(({ unit, type, path }) => [unit, type, ...(path ?? []).map((to) => labelAt(state.board.grid, to))].join(' '))
    .join('\n');
}
