import { describe, expect, test } from 'vitest';
import { campaign, PLAIN_TYPES as types } from '../testing/table.ts';

const strike = (target) => ['B', 'air-strike', { target }];
const airfield = { structures: [{ id: 'BASE', kind: 'airfield', at: 'A1', side: 'blue' }] };

describe('Air Strike', () => {
  test('MC-33, MC-34: the bomber flies to where its chosen target ends up, and strikes it', () => {
    const war = campaign([
      ['B', 'bomber', 'A1'],
      ['X1', 'infantry', 'B1'],
      ['X2', 'infantry', 'D1'],
    ]);
    war.round([strike('X2'), ['X2', 'advance', 'D2']], { B: 4 });
    expect([war.tile('B'), war.health('X1'), war.health('X2')]).toEqual(['D2', 6, 2]);
  });

  test('MC-34: there is no strike if its Speed does not get it there', () => {
    const war = campaign([
      ['B', 'bomber', 'A1'],
      ['X', 'logistics', 'D1'],
    ]);
    expect(war.round([strike('X'), ['X', 'maneuver', 'J1']]).failure('B')).toMatch(/did not get to X/);
    expect(war.unit('B')).toMatchObject({ at: [78, 6], armed: true });
  });

  test('MC-34: an unseen target is refused just as one that does not exist', () => {
    const refusal = (...enemies) => campaign([['B', 'bomber', 'A1'], ...enemies]).review(strike('X')).problems;
    expect(refusal(['X', 'infantry', 'F1'])).toMatchObject([{ rule: 'MC-34' }]);
    expect(refusal(['X', 'infantry', 'F1'])).toEqual(refusal());
  });

  test('MC-34: only an Air Strike takes a target, and other orders drop it with a warning', () => {
    const war = campaign([
      ['A', 'infantry', 'A1'],
      ['X1', 'infantry', [10, 6]],
      ['X2', 'infantry', 'B1'],
    ]);
    const round = war.round([['A', 'hold', { target: 'X2' }]]);
    expect([round.ordered('A').warnings[0].rule, round.target('A')]).toEqual(['MC-34', 'X1']);
  });

  test.each([
    [1, 3],
    [2, 2],
    [4, 2],
    [5, 0],
    [6, 0],
  ])('MC-37: bombing a bridge on a %i leaves %i Hits', (face, hits) => {
    const war = campaign([['B', 'bomber', 'A1']], { structures: [{ id: 'BR', kind: 'bridge', at: 'F1' }] });
    war.round([strike('BR')], { B: face });
    expect(war.game.state.structures.BR.hits).toBe(hits);
  });
});

describe('orbit', () => {
  test('MC-44, MC-45: the climb takes the round, in which only aircraft can attack, and then it is off the map', () => {
    const war = campaign([
      ['F', 'fighter', 'B1'],
      ['XF', 'fighter', 'A1'],
      ['XV', 'ifv', 'A1'],
    ]);
    expect(
      war
        .round([['F', 'orbit']])
        .all('attacked')
        .map(({ unit }) => unit),
    ).toEqual(['XF']);
    expect(war.unit('F')).toMatchObject({ layer: 'orbit', at: null });
    expect(war.round().all('attacked')).toEqual([]);
  });

  test('MC-46: coming down from orbit reaches any tile, and uses all of its Speed', () => {
    const war = campaign([['F', 'fighter', undefined, { layer: 'orbit' }]], { round: 2 });
    expect(war.review(['F', 'advance', 'C1']).problems[0]).toMatchObject({
      rule: 'MC-46',
      readings: [{ type: 'deploy' }, {}],
    });
    war.round([['F', 'deploy', 'A1', { at: 'N9' }]]);
    expect([war.unit('F').layer, war.tile('F')]).toEqual(['airborne', 'N9']);
  });

  test('MC-46: in the first round it deploys with full Speed', () => {
    const war = campaign([['F', 'fighter', undefined, { layer: 'orbit' }]]);
    war.round([['F', 'deploy', 'A9', { at: 'N9' }]]);
    expect(war.tile('F')).toBe('H9');
  });
});

describe('airfields', () => {
  test('MC-47: after an attack a bomber must land at an airfield and rearm, for 1 of its Supply', () => {
    const war = campaign(
      [
        ['B', 'bomber', 'A1'],
        ['X', 'crowd', 'D1'],
      ],
      { types, ...airfield },
    );
    war.round([strike('X')]);
    expect(war.review(strike('X')).problems[0].rule).toBe('MC-47');
    expect(war.review(['B', 'land', 'D2']).problems[0]).toMatchObject({
      rule: 'MC-47',
      readings: [{ path: [[6, 6]] }],
    });
    war.round([['B', 'land', 'A1']]);
    war.round([['B', 'resupply']]);
    expect([war.unit('B').armed, war.game.state.structures.BASE.supply]).toEqual([true, 19]);
    war.round([['B', 'take-off']]);
    expect(war.round([strike('X')]).target('B')).toBe('X');
  });

  test('MC-61: a landed aircraft is a ground target, and must take off to fly or fight', () => {
    const war = campaign([
      ['F', 'fighter', 'A1', { layer: 'landed' }],
      ['X', 'infantry', 'B1'],
      ['XAIR', 'air-transport', 'A2'],
    ]);
    expect(war.review(['F', 'advance', 'C1']).problems[0].rule).toBe('MC-44');
    expect(['X', 'F'].map(war.round().target)).toEqual(['F', undefined]);
    expect(['X', 'F'].map(war.round([['F', 'take-off', 'A3']]).target)).toEqual([undefined, 'XAIR']);
  });

  test('MC-61: a VTOL type lands anywhere, and need not rearm', () => {
    const war = campaign(
      [
        ['B', 'bomber', 'A1'],
        ['X', 'crowd', 'D1'],
      ],
      { types: { ...types, bomber: { vtol: true } } },
    );
    war.round([strike('X')]);
    war.round([['B', 'land', 'F5']]);
    expect(war.unit('B')).toMatchObject({ layer: 'landed', armed: true });
  });
});

describe('fighters', () => {
  const patrol = (...more) =>
    campaign([['A', 'infantry', 'A1'], ['F', 'fighter', 'B2'], ['X', 'crowd', 'B1'], ...more], { types });

  test('MC-47: a fighter attacks aircraft, and then must rearm', () => {
    const war = patrol(['XAIR', 'air-transport', 'C2']);
    const round = war.round([], { A: 3 });
    expect([round.target('F'), round.attack('A').loss, war.unit('F').armed]).toEqual(['XAIR', 3, false]);
  });

  test('MC-47: with none in reach it adds 2 to an infantry attack', () => {
    const round = patrol().round([], { A: 3 });
    expect([round.target('F'), round.attack('A').loss]).toEqual([undefined, 5]);
  });

  test('MC-62: one attack has one fighter at most, which stays armed', () => {
    const war = patrol(['G', 'fighter', 'B2']);
    expect([war.round([], { A: 3 }).attack('A').loss, war.unit('F').armed]).toEqual([5, true]);
  });
});
