import { describe, expect, test } from 'vitest';
import { missionScenario } from '../../../test/support/mission.ts';
import { distance } from '../../geometry/index.ts';
import { Game, REFEREE } from '../../kernel/index.ts';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import { campaign } from '../../rulesets/meta-campaign/testing/table.ts';
import { staffOrders, withStaffOrders } from './index.ts';

const SWARM = { stance: 'swarm' };
const ordered = ({ game }, more = {}) => withStaffOrders(game.state, { type: 'resolve', orders: [], ...more });
const play = (table, more = {}) => table.gm(ordered(table, more), { '*': [1] });
const attacks = (events) => events.filter(({ type }) => type === 'attacked').map(({ unit, target }) => [unit, target]);

const GROUND = [
  ['wiki', 'infantry'],
  ['v5', 'infantry'],
  ['v5', 'bug-swarm'],
  ['v5', 'bug-brute'],
];

describe.each([...GROUND, ['v5', 'bug-flyer']])('MC-69: in the edition %s, a swarming %s', (edition, type) => {
  test('goes for the nearest enemy, and attacks it', () => {
    const units = [
      ['A', 'medic', 'D5'],
      ['B', 'medic', 'N5'],
      ['X', type, 'H5', SWARM],
    ];
    const table = campaign(units, { edition, fog: false });
    const events = [1, 2, 3, 4].flatMap(() => play(table));
    expect(attacks(events).find(([unit]) => unit === 'X')).toEqual(['X', 'A']);
  });
});

test.each(GROUND)(
  'in the edition %s, a swarming %s crosses the map to find an enemy that it cannot see',
  (edition, type) => {
    const units = [
      ['A', 'medic', 'B5'],
      ['X', type, 'N5', SWARM],
    ];
    const table = campaign(units, { edition, fog: true });
    const events = Array.from({ length: 13 }, () => play(table)).flat();
    expect(attacks(events)).toContainEqual(['X', 'A']);
  },
);

test('with nobody in sight a swarm makes for an objective, wherever the enemy may be', () => {
  const [north, south] = ['A1', 'A10'].map((at) => {
    const units = [
      ['A', 'infantry', at],
      ['X', 'infantry', 'N5', SWARM],
    ];
    return campaign(units, { fog: true, objectives: [{ id: 'hill', at: 'N10' }] });
  });
  expect(ordered(north)).toEqual(ordered(south));
  play(north);
  expect(distance(north.at('X'), [162, 114])).toBeLessThan(55);
});

test('an order, or a post that could not be read, is left alone, and a unit with no stance gets nothing', () => {
  const table = campaign([
    ['A', 'infantry', 'B5'],
    ['X1', 'infantry', 'E5', SWARM],
    ['X2', 'infantry', 'E6', SWARM],
    ['X3', 'infantry', 'E7', SWARM],
    ['X4', 'infantry', 'E8'],
  ]);
  const given = { orders: [{ unit: 'X1', type: 'hold' }], problems: [{ unit: 'X2', rule: 'MC-49', reason: '?' }] };
  expect(ordered(table, given).orders.map(({ unit }) => unit)).toEqual(['X1', 'X3']);
});

test('a wave that the GM writes into the start of a round has orders in it', () => {
  const wave = { side: 'red', type: 'infantry', count: 2, area: ['E5'], ...SWARM };
  const interludes = [{ stage: 'start', edits: [{ type: 'add-wave', wave }] }];
  const events = play(campaign([['A', 'infantry', 'B5']]), { interludes });
  expect(events.filter(({ type }) => type === 'moved')).toHaveLength(2);
});

test.each(['wiki', 'v5'])('150 swarming Bugs all get legal orders in the edition %s, and few stand idle', (edition) => {
  const scenario = missionScenario(edition);
  const units = scenario.units.map((unit) => (unit.side === 'bugs' ? { ...unit, ...SWARM } : unit));
  const game = Game.start(metaCampaign, metaCampaign.readScenario({ ...scenario, units }), { seed: 'swarm' });
  const { events } = game.play(REFEREE, ordered({ game }));
  const bugs = (type) => events.filter((event) => event.type === type && event.unit?.startsWith('BUG'));
  expect(bugs('ordered').filter(({ source }) => source === 'ordered')).toHaveLength(150);
  expect(new Set([...bugs('moved'), ...bugs('attacked')].map(({ unit }) => unit)).size).toBeGreaterThan(140);
});

test('guns do not Funnel an enemy that is in a brawl', () => {
  const funnels = (more) => {
    const units = [
      ['A', 'bug-swarm', [54, 54], more],
      ['X1', 'infantry', [56, 54]],
      ['XGUN', 'artillery', 'G5', { deployed: true }],
    ];
    const advice = staffOrders(campaign(units, { edition: 'v5' }).game.state, 'red', {});
    return advice.some(({ order }) => order.steps?.some(({ action }) => action === 'funnel'));
  };
  expect([funnels({}), funnels({ brawl: ['X1'] })]).toEqual([true, false]);
});
