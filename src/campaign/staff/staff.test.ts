import { describe, expect, test } from 'vitest';
import { sample } from '../../../test/support/sample.ts';
import { centreOf, distance, labelAt, pointNamed, tileCount } from '../../geometry/index.ts';
import { copy, Game, REFEREE, Stream } from '../../kernel/index.ts';
import { describeOrder, metaCampaign, reviewOrders, unitsOf } from '../../rulesets/meta-campaign/index.ts';
import { randomCompany, randomSteps } from '../../rulesets/meta-campaign/testing/random-company.ts';
import { randomCampaign, randomOrders } from '../../rulesets/meta-campaign/testing/random.ts';
import { campaign } from '../../rulesets/meta-campaign/testing/table.ts';
import { STANCE_KINDS, staffOrders, STANCES } from './index.ts';

/** Red's staff, with one stance for all its units. */
function staffOf(table, type = 'hold', ...labels) {
  const { state } = table.game;
  const places = labels.map((label) => pointNamed(state.board.grid, label));
  const stances = Object.fromEntries(unitsOf(state).map(({ id }) => [id, { type, places }]));
  const advice = (given = []) => staffOrders(table.game.state, 'red', stances, given);
  const said = () => Object.fromEntries(advice().map(({ order }) => [order.unit, describeOrder(state, order)]));
  const play = () => {
    const orders = advice().map(({ order }) => order);
    table.gm({ type: 'resolve', orders }, { '*': [1] });
    return orders;
  };
  const types = (rounds) => Array.from({ length: rounds }, () => play()[0].type);
  return { advice, said, play, types };
}

describe('holding', () => {
  test('infantry dig in, tanks hold, and light vehicles skirmish when the enemy is near', () => {
    const table = campaign([
      ['A', 'infantry', 'C3'],
      ['X1', 'infantry', 'E3'],
      ['X2', 'main-battle-tank', 'E4'],
      ['X3', 'light-vehicle', 'E2'],
    ]);
    expect(staffOf(table).said()).toEqual({ X1: 'Dig In', X2: 'Hold', X3: 'Skirmish' });
  });

  test('one gun shells what is seen, and the next covers the friends in front of it', () => {
    const table = campaign([
      ['A', 'infantry', 'C3'],
      ['HIDDEN', 'infantry', 'H8'],
      ['X1', 'infantry', 'D3'],
      ['X2', 'artillery', 'G3'],
      ['X3', 'artillery', 'G4'],
    ]);
    expect(staffOf(table).said()).toMatchObject({ X2: 'Bombard C3', X3: 'Defensive Fire on D3' });
  });

  test('medics, engineers, crews and lorries do their work', () => {
    const table = campaign([
      ['X1', 'infantry', 'C3', { health: 2 }],
      ['X2', 'medic', 'E3'],
      ['X3', 'main-battle-tank', 'H8', { health: 2, broken: ['weapon'] }],
      ['X4', 'engineer', 'H7'],
      ['X5', 'engineer', 'C2', { supply: 2 }],
      ['X6', 'logistics', 'A1'],
    ]);
    staffOf(table).play();
    expect(table.health('X1')).toBe(3);
    expect(table.unit('X3')).toMatchObject({ health: 3, broken: [] });
    expect(Object.keys(table.game.state.structures)).toEqual(['trench-C3']);
    expect(table.unit('X5').supply).toBe(4);
  });

  test('a bomber strikes, goes home, rearms and strikes again', () => {
    const table = campaign(
      [
        ['A', 'main-battle-tank', 'C3'],
        ['X1', 'bomber', 'F3'],
        ['X2', 'medic', 'F4'],
      ],
      { structures: [{ kind: 'airfield', at: 'G3', side: 'red' }] },
    );
    expect(staffOf(table).types(5)).toEqual(['air-strike', 'land', 'resupply', 'take-off', 'air-strike']);
  });
});

describe('moving', () => {
  test('attackers maneuver up, and assault only when they can reach the defenders', () => {
    const table = campaign(
      [
        ['A', 'medic', 'B3'],
        ['X1', 'infantry', 'H3'],
      ],
      { rules: { fog: false } },
    );
    expect(staffOf(table, 'take', 'B3').types(3)).toEqual(['maneuver', 'maneuver', 'assault']);
  });

  test.each([
    ['take', 'Maneuver to D2'],
    ['fall-back', 'Advance to D2'],
  ])('MC-11: under %s, no Maneuver ends in the tile next to an enemy', (stance, wary) => {
    const orderWith = (enemy) => {
      const table = campaign(
        [
          ['A', 'infantry', enemy],
          ['X1', 'infantry', [46, 6]],
        ],
        { rules: { fog: false } },
      );
      return staffOf(table, stance, 'D9').said().X1;
    };
    expect(orderWith([26, 30])).toBe(wary);
    expect(orderWith('A3')).toBe('Maneuver to D3');
  });

  test('they cross by the bridge, and dig in on the place, each on a point of its own', () => {
    const units = [1, 2, 3, 4, 5].map((number) => [`X${number}`, 'infantry', `G${number}`]);
    const table = campaign(units, {
      map: { terrain: { water: ['E1:E10'] } },
      structures: [{ kind: 'bridge', at: 'E6' }],
    });
    const staff = staffOf(table, 'take', 'C3');
    staff.types(7);
    expect(units.map(([id]) => table.tile(id))).toEqual(Array(5).fill('C3'));
    expect(new Set(units.map(([id]) => table.at(id).join())).size).toBe(5);
    expect(new Set(Object.values(staff.said()))).toEqual(new Set(['Dig In']));
  });

  test.each([
    [['B2', 'E2'], 'C2 D2 E2 D2 C2 B2 C2'],
    [['B2', 'C2', 'E2'], 'C2 D2 E2 D2 C2 B2 C2'],
    [['B2', 'D2', 'D4', 'B4'], 'C2 D2 D3 D4 C4 B4 B3'],
  ])('a patrol of %s goes round and round', (places, tiles) => {
    const table = campaign([['X1', 'infantry', 'B2']]);
    const staff = staffOf(table, 'patrol', ...places);
    expect(Array.from({ length: 7 }, () => (staff.play(), table.tile('X1'))).join(' ')).toBe(tiles);
  });

  test('falling back is at full speed, and ends in digging in', () => {
    const table = campaign([['X1', 'infantry', 'B2']]);
    expect(staffOf(table, 'fall-back', 'E2').types(3)).toEqual(['maneuver', 'advance', 'dig-in']);
  });

  test('a unit that cannot get there says so', () => {
    const table = campaign([['X1', 'infantry', [48.005, 30]]], { map: { terrain: { water: ['D1:D10'] } } });
    expect(staffOf(table, 'take', 'A3').advice()).toMatchObject([{ why: 'Can get no nearer to A3' }]);
  });

  test("the GM's own orders are left alone, and planned round", () => {
    const table = campaign([
      ['X1', 'infantry', 'B2'],
      ['X2', 'infantry', 'D2'],
    ]);
    const [{ order }, ...rest] = staffOf(table, 'take', 'C2').advice([table.order(['X1', 'advance', 'C2'])]);
    expect([order.unit, labelAt(table.game.state.board.grid, order.path[0]), rest]).toEqual(['X2', 'C2', []]);
    expect(distance(order.path[0], [30, 18])).toBeGreaterThan(3);
  });
});

const companyAt = (seed) => Game.start(metaCampaign, randomCompany(seed), { seed: `staff ${seed}` });
const stepsForAll = (state, random) =>
  unitsOf(state).flatMap((unit) => (unit.health > 0 ? randomSteps(state, unit, random) : []));

describe.each([
  ...[1, 2, 3, 4, 5, 6].map((seed) => ['campaign', seed, randomCampaign, randomOrders]),
  ...Array.from({ length: sample(3, 40) }, (_, seed) => ['V5 campaign', seed, companyAt, stepsForAll]),
])('random %s %i', (_, seed, start, ordersAtRandom) => {
  function* rounds() {
    const game = start(seed);
    const random = new Stream(`stances ${seed}`);
    const { grid } = game.state.board;
    const kinds = STANCES.map((type) => ({
      type,
      places: Array.from({ length: STANCE_KINDS[type].least }, () => centreOf(grid, random.below(tileCount(grid)))),
    }));
    const stances = Object.fromEntries(unitsOf(game.state).map(({ id }) => [id, random.pick(kinds)]));
    for (let round = 0; round < 4; round++) {
      const advice = staffOrders(game.state, 'red', stances);
      const orders = advice.map(({ order }) => order);
      yield { game, stances, advice, orders };
      const others = ordersAtRandom(game.state, random).filter(({ unit }) => game.state.units[unit].side !== 'red');
      expect(game.play(REFEREE, { type: 'resolve', orders: [...orders, ...others] }).ok).toBe(true);
    }
  }

  test('every unit gets an order that is accepted without a warning, and no two move to one point', () => {
    for (const { game, orders } of rounds()) {
      const { plans, ...faults } = reviewOrders(game.view('red'), orders);
      expect(faults).toEqual({ problems: [], warnings: [], missing: [] });
      // Several may charge one enemy.
      const ends = plans
        .filter(({ type, order }) => order.path && type !== 'charge')
        .map(({ route }) => route.at(-1).join());
      expect(new Set(ends).size).toBe(ends.length);
    }
  });

  test('the orders do not change with what the side cannot see', () => {
    for (const { game, stances, advice } of rounds()) {
      const view = game.view('red');
      const twin = copy(game.state);
      for (const { id } of unitsOf(twin)) if (!view.units[id]) delete twin.units[id];
      for (const id of Object.keys(twin.structures)) if (!view.structures[id]) delete twin.structures[id];
      const [blue] = unitsOf(game.state).filter(({ side }) => side === 'blue');
      for (const { id, at } of unitsOf(view)) twin.units[`${id}-AMBUSH`] = { ...blue, id: `${id}-AMBUSH`, at };
      expect(staffOrders(twin, 'red', stances)).toEqual(advice);
      expect(staffOrders(view, 'red', stances)).toEqual(advice);
    }
  });
});
