import { describe, expect, test } from 'vitest';
import { Game, Stream, REFEREE } from '../../../kernel/index.ts';
import { campaignFile, metaCampaign, profileOf } from '../index.ts';
import { randomCampaign, randomOrders } from '../testing/random.ts';
import { campaign } from '../testing/table.ts';

const mistakeIn = (units, scenario = {}) => {
  try {
    campaign(units, scenario);
  } catch (error) {
    return `${error.path.join('.')}: ${error.message}`;
  }
};

describe('the map', () => {
  test('MC-1: a tile is 12 inches, and a unit may stand anywhere', () => {
    const war = campaign([
      ['A', 'infantry', 'B2'],
      ['B', 'infantry', [42.5, 18]],
      ['C', 'infantry', [24, 24]],
    ]);
    expect(war.at('A')).toEqual([18, 18]);
    expect([war.tile('B'), war.tile('C')]).toEqual(['D2', 'C3']);
  });

  test.each([
    ['letters', 'C4', [30, 42]],
    ['letters', 'C4 NE', [34, 38]],
    ['letters', 'c4 north edge', [30, 38]],
    ['numbers', '3,4', [30, 42]],
    ['numbers', '0304', [30, 42]],
    ['numbers', 304, [30, 42]],
    ['compass', '4N/3E', [30, 78]],
  ])('MC-2: with %s, %s is at %j', (labels, at, point) => {
    expect(campaign([['A', 'infantry', at]], { map: { labels } }).at('A')).toEqual(point);
  });

  test('MC-2: on hexes, every neighbour is one tile away', () => {
    const war = campaign([['A', 'infantry', 'B2']], { map: { grid: 'hex' } });
    for (const tile of ['C3', 'D2', 'D1', 'C1']) {
      expect(war.round([['A', 'advance', tile]]).ordered('A').warnings).toBeUndefined();
      expect(war.tile('A')).toBe(tile);
    }
  });
});

describe('types', () => {
  test("a scenario changes one figure of a bundled type, and it is then no longer 'published'", () => {
    const war = campaign([['A', 'fighter', 'A1']], { types: { fighter: { speed: 9 } } });
    expect(profileOf(war.game.state, war.unit('A'))).toMatchObject({ speed: 9, full: 6, range: 1 });
    expect(war.game.state.data.types.fighter.published).toEqual(['fs', 'range', 'damage']);
  });

  test('Hits take the place of FS', () => {
    const war = campaign([['A', 'infantry', 'A1']], { types: { infantry: { hits: 2 } } });
    expect(profileOf(war.game.state, war.unit('A'))).toMatchObject({ health: 'Hits', full: 2 });
  });

  test('upgrades change numbers, orders and priority', () => {
    const war = campaign([['A', 'infantry', 'A1', { upgrades: ['anti-tank', 'field-kit'] }]]);
    expect(profileOf(war.game.state, war.unit('A'))).toMatchObject({
      ap: 2,
      targeting: 'heaviest',
      orders: ['aid', 'dig-in'],
    });
  });
});

test.each([
  [[['A', 'infantery', 'A1']], {}, 'units.0.type: There is no unit type "infantery". Did you mean "infantry"?'],
  [[['A', 'infantry', 'A19']], {}, 'units.0.at: A19 is off the map, which runs from A1 to N10.'],
  [[['A', 'infantry', 'A1', { helth: 2 }]], {}, 'units.0.helth: There is no field "helth". Did you mean "health"?'],
  [[['A', 'infantry', 'A1', { health: 7 }]], {}, 'units.0.health: A has at most 6 FS.'],
  [
    [
      ['A', 'infantry', 'A1'],
      ['a', 'medic', 'A2'],
    ],
    {},
    'units.1.id: "a" is used twice.',
  ],
  [
    [
      ['A', 'ifv', 'A1', { passengers: ['B'] }],
      ['B', 'ifv', 'A1'],
    ],
    {},
    'units.0.passengers.0: B cannot be carried: only infantry can.',
  ],
  [[], { types: { blob: { class: 'vehicle' } } }, 'types.blob: A type has either "fs" or "hits": give exactly one.'],
  [[], { map: { terrain: { wood: ['A1'] } } }, 'map.terrain.wood: There is no terrain "wood". Did you mean "woods"?'],
])('a mistake is named with its place: %#', (units, scenario, message) => {
  expect(mistakeIn(units, scenario)).toBe(message);
});

test('whatever a position holds, a scenario can state', () => {
  for (let seed = 0; seed < 10; seed++) {
    const game = randomCampaign(seed);
    const random = new Stream(`orders ${seed}`);
    game.play(REFEREE, {
      type: 'add-effect',
      effect: { label: 'Mud', stat: 'speed', change: -1, area: ['B2:C3'], rounds: 9 },
    });
    for (let round = 0; round < 3; round++)
      game.play(REFEREE, { type: 'resolve', orders: randomOrders(game.state, random) });

    const again = Game.start(metaCampaign, metaCampaign.readScenario(campaignFile(game.state)), { seed: 'other' });
    expect({ ...again.state, intel: null }).toEqual({ ...game.state, intel: null });
    expect(Object.keys(again.view('blue').lastSeen).sort()).toEqual(Object.keys(game.view('blue').lastSeen).sort());
  }
});
