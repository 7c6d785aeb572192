import { describe, expect, test } from 'vitest';
import { campaignFile, metaCampaign, unitsOf } from '../index.ts';
import { campaign } from '../testing/table.ts';

const IRON = { battlegroup: 'Ironside' };
const squads = (count, more = {}, name = 'A') =>
  Array.from({ length: count }, (_, index) => [`${name}${index + 1}`, 'infantry', undefined, more]);
const tilesOf = (table, ...ids) => ids.map(table.tile);

describe('MC-66: deployment', () => {
  test("units with no place are spread over their battlegroup's zone, or else their side's", () => {
    const table = campaign([...squads(4, IRON), ...squads(1, {}, 'B'), ['C', 'infantry', 'H8', IRON]], {
      deployment: { ironside: ['A1:B2'], blue: ['F5'] },
    });
    expect(tilesOf(table, 'A1', 'A2', 'A3', 'A4', 'B1', 'C')).toEqual(['A1', 'B1', 'A2', 'B2', 'F5', 'H8']);
  });

  test.each(['square', 'hex'])('a crowd on a %s grid gets places of its own, and none in the river', (grid) => {
    const table = campaign(squads(27, IRON), {
      map: { grid, terrain: { water: ['B1:B3'] } },
      deployment: { Ironside: ['A1:B3'] },
    });
    const units = unitsOf(table.game.state);
    expect(new Set(units.map(({ at }) => String(at))).size).toBe(27);
    expect(new Set(units.map(({ id }) => table.tile(id)))).toEqual(new Set(['A1', 'A2', 'A3']));
  });

  test('a unit with no place and no zone, or a zone of water, is a mistake', () => {
    expect(() => campaign(squads(1, IRON), { deployment: { Ironsid: ['A1'] } })).toThrow(
      'deployment zone for Ironside',
    );
    expect(() => campaign(squads(1), { map: { terrain: { water: ['A1'] } }, deployment: { blue: ['A1'] } })).toThrow(
      'cannot stand anywhere',
    );
  });

  test('units are placed inside the zone, until round 1 is over', () => {
    const table = campaign(squads(5, IRON), { deployment: { Ironside: ['A1:C3'] } });
    table.gm({ type: 'deploy-units', units: ['A1'], at: 'C3' });
    table.gm({ type: 'deploy-units', units: ['A2', 'A3', 'A4', 'A5'], at: 'A1' });
    expect(tilesOf(table, 'A1', 'A2', 'A3', 'A4', 'A5')).toEqual(['C3', 'A1', 'A1', 'A1', 'B1']);
    expect(() => table.gm({ type: 'deploy-units', units: ['A1'], at: 'D4' })).toThrow('outside the zone of Ironside');
    table.round();
    expect(() => table.gm({ type: 'deploy-units', units: ['A1'], at: 'A1' })).toThrow('Deployment ended');
  });

  test("a side is not shown another's zone, nor its hidden units by where its own are spread", () => {
    const [one, other] = ['A1', 'K1'].map((at) =>
      campaign([...squads(2), ['X', 'infantry', at, { visibility: 'hidden' }]], {
        deployment: { blue: ['A1:A2'], red: [at] },
      }),
    );
    expect(one.game.view('blue')).toEqual(other.game.view('blue'));
  });
});

describe.each(['wiki', 'v5'])('MC-68: reserve and withdrawal in the edition %s', (edition) => {
  const start = () =>
    campaign(
      [
        ['A', 'infantry', undefined, { away: 'reserve' }],
        ['B', 'infantry', 'E5'],
        ['MULE', 'ifv', 'A5', { passengers: ['C'] }],
        ['C', 'infantry'],
      ],
      { edition, deployment: { blue: ['B2:C3'] } },
    );

  test('a unit in reserve owes no order and takes none, until it is placed', () => {
    const table = start();
    const { problems, missing } = table.review(['A', 'advance', 'C3']);
    expect([problems.map(({ rule }) => rule), missing]).toEqual([['MC-68'], ['B', 'C', 'MULE']]);
    expect(table.round().ordered('A')).toBeUndefined();
    table.gm({ type: 'deploy-units', units: ['A'], at: 'C3' });
    table.round([['A', 'advance', 'D3']]);
    expect([table.tile('A'), table.unit('A').away]).toEqual(['D3', undefined]);
  });

  test('a transport withdraws from the edge with its passengers, alive, and only the GM brings it back', () => {
    const table = start();
    expect(() => table.gm({ type: 'withdraw-units', units: ['B'] })).toThrow('must first reach');
    table.gm({ type: 'withdraw-units', units: ['MULE'] });
    expect(table.review().missing).toEqual(['B']);
    table.round();
    expect(table.unit('MULE')).toMatchObject({ at: null, away: 'withdrawn' });
    expect(table.unit('C')).toMatchObject({ aboard: 'MULE', health: 6 });
    expect(metaCampaign.readScenario(campaignFile(table.game.state)).position.units).toEqual(table.game.state.units);
    expect(() => table.gm({ type: 'deploy-units', units: ['MULE'] })).toThrow('only the GM');
    table.gm({ type: 'move-unit', unit: 'MULE', to: 'D4' });
    expect(table.review().missing).toEqual(['B', 'C', 'MULE']);
  });
});
