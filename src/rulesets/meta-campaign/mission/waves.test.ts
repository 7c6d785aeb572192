import { describe, expect, test } from 'vitest';
import { campaignFile, metaCampaign, unitsOf } from '../index.ts';
import { campaign } from '../testing/table.ts';

const WAVE = { round: 2, side: 'red', type: 'infantry', count: 20, area: ['N1:N10'], stance: 'swarm' };
const reds = ({ game }) => unitsOf(game.state).filter(({ side }) => side === 'red');
const withWaves = (waves, more = {}) => campaign([['A', 'infantry', 'B2']], { waves, fog: true, ...more });

describe.each(['wiki', 'v5'])('MC-67: waves in the edition %s', (edition) => {
  test('a wave is on the map as its round opens, named, spread over its area and in its stance', () => {
    const table = withWaves([WAVE, { ...WAVE, count: 1 }, { ...WAVE, round: 1, count: 1, name: 'Scout' }], { edition });
    expect(reds(table).map(({ id }) => id)).toEqual(['Scout-101']);
    table.round();
    const arrived = reds(table).filter(({ id }) => id.startsWith('INFANTRY-2'));
    expect([arrived.length, arrived.at(-1).id, arrived[0].stance.type]).toEqual([21, 'INFANTRY-221', 'swarm']);
    expect(new Set(arrived.map(({ id }) => table.tile(id))).size).toBe(10);
    expect(table.game.state.waves).toBeUndefined();
  });

  test('it is secret until it is seen', () => {
    const [coming, quiet] = [[WAVE], []].map((waves) => withWaves(waves, { edition }));
    coming.gm({ type: 'add-wave', wave: { ...WAVE, round: 5 } });
    for (const table of [coming, quiet]) table.round();
    expect(coming.game.replay('blue')).toEqual(quiet.game.replay('blue'));
    expect(coming.game.view('red').waves).toBeUndefined();
  });

  test('an ambush appears after the move, and attacks at once', () => {
    const table = withWaves([{ ...WAVE, round: 1, count: 2, area: ['D1:F3'], ambush: true }], { edition });
    expect(reds(table)).toEqual([]);
    const round = table.round([['A', 'advance', 'C2']]);
    expect([round.target('INFANTRY-101'), round.target('INFANTRY-102')]).toEqual(['A', 'A']);
  });
});

test('ambushers with only claws come up beside whoever has walked into their area', () => {
  const wave = { ...WAVE, type: 'bug-swarm', round: 1, count: 2, area: ['C1:D3'], ambush: true };
  const round = withWaves([wave], { edition: 'v5' }).round([['A', 'advance', 'C2']]);
  expect([round.target('SWARM-101'), round.target('SWARM-102')]).toEqual(['A', 'A']);
});

test('an ambush that is written into the round springs in that round', () => {
  const wave = { ...WAVE, round: undefined, count: 1, area: ['C1:F3'], ambush: true };
  const interludes = [{ stage: 'after-movement', edits: [{ type: 'add-wave', wave }] }];
  expect(withWaves([]).round([], {}, { interludes }).target('INFANTRY-101')).toBe('A');
});

test('a wave can be changed, called off, written to a scenario, and played again after a rollback', () => {
  const table = withWaves([WAVE, { ...WAVE, round: 3 }]);
  table.gm({ type: 'add-wave', wave: { ...WAVE, id: 'wave-1', count: 3 } });
  table.gm({ type: 'cancel-wave', wave: 'wave-2' });
  expect(metaCampaign.readScenario(campaignFile(table.game.state)).position.waves).toEqual(table.game.state.waves);
  table.round();
  table.game.rollBack();
  expect(reds(table)).toEqual([]);
  table.round();
  table.round();
  expect(reds(table)).toHaveLength(3);
});

test.each([
  [{ type: 'infantri' }, 'infantry'],
  [{ area: ['Z99'] }, 'off the map'],
  [{ stance: 'patrol' }, 'Patrol has two or more'],
  [{ round: 1 }, 'Round 1 is past'],
  [{ count: 20_000 }, 'at most 20000 units'],
])('a wave with %j is refused', (change, reason) => {
  expect(() => withWaves([{ ...WAVE, ...change }], { round: 2 })).toThrow(reason);
});
