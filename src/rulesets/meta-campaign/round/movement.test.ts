import { describe, expect, test } from 'vitest';
import { reachOf } from '../index.ts';
import { campaign } from '../testing/table.ts';

test('MC-8: each point of Speed is 12 inches, along any path, ending with a facing', () => {
  const war = campaign([['T', 'main-battle-tank', 'A1']]);
  war.round([['T', 'advance', 'B1', 'B5', { facing: 'NE' }]]);
  expect(war.unit('T')).toMatchObject({ at: [18, 18], facing: 'NE' });
});

test('MC-8: a move of exactly 12 inches arrives, however it rounds', () => {
  const war = campaign([['A', 'infantry', [10.1, 10.1]]]);
  expect(war.round([['A', 'advance', [18.586, 18.586]]]).all('moved')[0].stopped).toBeUndefined();
});

test('MC-9: Advance moves and attacks; Hold stays and attacks', () => {
  const war = campaign([
    ['A', 'infantry', 'A1'],
    ['X', 'infantry', 'C1'],
  ]);
  const round = war.round([
    ['A', 'advance', 'B1'],
    ['X', 'hold'],
  ]);
  expect([war.tile('A'), round.target('A'), war.tile('X'), round.target('X')]).toEqual(['B1', 'X', 'C1', 'A']);
});

test('MC-9: Hold with somewhere to go is a problem that offers both meanings', () => {
  const [problem] = campaign([['A', 'infantry', 'A1']]).review(['A', 'hold', 'B1']).problems;
  expect(problem.readings.map(({ type }) => type)).toEqual(['hold', 'advance']);
});

test('MC-10, MC-11: Maneuver goes twice as far, and is fired on without firing', () => {
  const war = campaign([
    ['A', 'infantry', 'A1'],
    ['X', 'infantry', 'D1'],
  ]);
  const round = war.round([['A', 'maneuver', 'C1']]);
  expect([war.tile('A'), round.target('A'), round.target('X')]).toEqual(['C1', undefined, 'A']);
});

describe('MC-12', () => {
  test('MC-12: a unit stops part of the way along an overlong path, with a warning that offers Maneuver', () => {
    const war = campaign([['A', 'infantry', 'A1']]);
    const [warning] = war.round([['A', 'advance', 'C1']]).ordered('A').warnings;
    expect(war.tile('A')).toBe('B1');
    expect(warning.reason).toMatch(/stops in B1\. Maneuver would get it there/);
  });

  test('MC-12: there is no warning if it still ends in the named tile', () => {
    const war = campaign([['A', 'infantry', 'A1']]);
    expect(war.round([['A', 'advance', 'B2']]).ordered('A').warnings).toBeUndefined();
    expect(war.at('A')).toEqual([14.485, 14.485]);
  });

  test('MC-12: a ground unit halts 2 inches from the enemy, and can leave again', () => {
    const war = campaign([
      ['T', 'logistics', 'A1'],
      ['X', 'medic', 'B1'],
    ]);
    war.round([['T', 'advance', 'D1']]);
    expect(war.at('T')).toEqual([16, 6]);
    war.round([['T', 'advance', 'D1']]);
    expect(war.at('T')).toEqual([16, 6]);
    war.round([['T', 'advance', 'A1']]);
    expect(war.at('T')).toEqual([6, 6]);
  });

  test('MC-12: units that meet head on both halt, each having gone at its own pace', () => {
    const war = campaign([
      ['T', 'logistics', 'A1'],
      ['X', 'medic', 'D1'],
    ]);
    war.round([
      ['T', 'advance', 'D1'],
      ['X', 'advance', 'C1'],
    ]);
    expect([war.at('T'), war.at('X')]).toEqual([
      [31.5, 6],
      [33.5, 6],
    ]);
  });

  test('MC-12: a unit that is caught up with is not halted', () => {
    const war = campaign([
      ['T', 'logistics', 'A1'],
      ['X', 'medic', 'B1'],
    ]);
    war.round([
      ['T', 'advance', 'D1'],
      ['X', 'advance', 'C1'],
    ]);
    expect([war.at('T'), war.at('X')]).toEqual([
      [21, 6],
      [30, 6],
    ]);
  });

  test('MC-12: paths that cross at different times halt nobody, and neither do aircraft', () => {
    const war = campaign([
      ['T', 'logistics', 'A2'],
      ['X', 'logistics', [12, 0]],
      ['XAIR', 'air-transport', 'C2'],
    ]);
    war.round([
      ['T', 'advance', 'D2'],
      ['X', 'advance', [12, 24]],
    ]);
    expect([war.tile('T'), war.at('X')]).toEqual(['D2', [12, 24]]);
  });
});

describe('terrain', () => {
  const river = { map: { terrain: { water: ['C1:C10'] } }, structures: [{ id: 'BR', kind: 'bridge', at: 'C3' }] };

  test('MC-13: rough ground costs double', () => {
    const war = campaign([['A', 'infantry', 'A1']], { map: { terrain: { rough: ['B1'] } } });
    war.round([['A', 'advance', 'C1']]);
    expect(war.at('A')).toEqual([15, 6]);
  });

  test('MC-13: a leg that meets water is routed over the bridge, and the route is known beforehand', () => {
    const war = campaign([['V', 'light-vehicle', 'B2']], river);
    const [{ route }] = war.review(['V', 'advance', 'D2']).plans;
    expect(route).toContainEqual([30, 30]);
    expect(war.round([['V', 'advance', 'D2']]).all('moved')[0].path).toEqual(route);
    expect(war.tile('V')).toBe('D2');
  });

  test('MC-13: a move is planned on what the side knows, and stops at a bridge that has fallen unseen', () => {
    const war = campaign([['V', 'light-vehicle', 'H3']], river);
    war.gm({ type: 'place-structure', structure: { id: 'BR', kind: 'bridge', at: 'C3', hits: 0 } });
    const round = war.round([['V', 'maneuver', 'A3']]);
    expect(round.ordered('V').warnings).toBeUndefined();
    expect([round.all('moved')[0].stopped, war.tile('V')]).toEqual(['obstacle', 'D3']);
  });

  test('MC-55: with no way across, a unit stops at the bank with a warning, and aircraft fly over', () => {
    const war = campaign(
      [
        ['V', 'light-vehicle', 'A1'],
        ['F', 'fighter', 'A1'],
      ],
      { map: river.map },
    );
    const round = war.round([
      ['V', 'advance', 'D1'],
      ['F', 'advance', 'D1'],
    ]);
    expect([war.tile('V'), round.ordered('V').warnings[0].rule, war.tile('F')]).toEqual(['B1', 'MC-13', 'D1']);
  });

  test.each([
    [3, ['D3', 'D3', 'D3']],
    [2, ['B3', 'D3', 'D3']],
    [1, ['B3', 'B3', 'D3']],
    [0, ['B3', 'B3', 'B3']],
  ])('MC-37: a bridge with %i Hits leaves a tank, a car and infantry in %j', (hits, tiles) => {
    const units = [
      ['T', 'main-battle-tank', 'B3'],
      ['V', 'light-vehicle', 'B3'],
      ['A', 'infantry', 'B3'],
    ];
    const war = campaign(units, { ...river, structures: [{ kind: 'bridge', at: 'C3', hits }] });
    war.round(units.map(([id]) => [id, 'maneuver', 'D3']));
    expect(units.map(([id]) => war.tile(id))).toEqual(tiles);
  });

  test("MC-36: wire halves infantry's pace, and traps halve vehicles'", () => {
    const structures = [
      { kind: 'wire', at: 'B1' },
      { kind: 'tank-traps', at: 'B2' },
    ];
    const war = campaign(
      [
        ['A', 'infantry', 'A1'],
        ['B', 'infantry', 'A2'],
        ['T', 'ifv', 'A1'],
        ['U', 'ifv', 'A2'],
      ],
      { structures },
    );
    war.round([
      ['A', 'advance', 'F1'],
      ['B', 'advance', 'F2'],
      ['T', 'advance', 'F1'],
      ['U', 'advance', 'F2'],
    ]);
    expect(['A', 'B', 'T', 'U'].map((id) => war.at(id)[0])).toEqual([15, 18, 30, 21]);
  });

  test('reach is the tiles that a unit would get to', () => {
    const war = campaign([['A', 'infantry', 'B1']], river);
    expect(reachOf(war.game.state, war.unit('A'), 'advance')).toEqual([0, 1, 15]);
  });
});

test('MC-58: a unit ends facing the way that it went', () => {
  const war = campaign([['A', 'infantry', 'B2']]);
  war.round([['A', 'advance', 'A1']]);
  expect(war.unit('A').facing).toBe('NW');
});
