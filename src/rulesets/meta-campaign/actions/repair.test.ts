import { expect, test } from 'vitest';
import { campaign, PLAIN_TYPES as types } from '../testing/table.ts';

const workshop = (state, type = 'main-battle-tank', at = 'B1') =>
  campaign([
    ['E', 'engineer', 'A1'],
    ['T', type, at, state],
  ]);
const repair = (mend = undefined) => ['E', 'repair', { target: 'T', ...(mend && { mend }) }];

test('MC-38: a Repair restores one Hit, or one subsystem, as the order says, for 1 Supply', () => {
  const war = workshop({ health: 1, broken: ['weapon'] });
  war.round([repair('hits')]);
  expect(war.unit('T')).toMatchObject({ health: 2, broken: ['weapon'] });
  war.round([repair('subsystem')]);
  expect([war.unit('T').health, war.unit('T').broken, war.unit('E').supply]).toEqual([2, [], 2]);
});

test("MC-38: it restores all of an aircraft's FS, and none of infantry's", () => {
  const war = workshop({ health: 1, layer: 'landed' }, 'fighter');
  war.round([repair()]);
  expect(war.health('T')).toBe(6);
  expect(workshop({ health: 1 }, 'infantry').review(repair()).problems[0].rule).toBe('MC-38');
});

test('MC-38, MC-59: an order that does not say is followed if one reading would mend anything, and is a problem if both would', () => {
  expect(workshop({ health: 1 }).review(['E', 'repair']).plans[0].order).toMatchObject({ target: 'T', mend: 'hits' });
  const [problem] = workshop({ health: 1, broken: ['weapon'] }).review(repair()).problems;
  expect(problem.readings.map(({ mend }) => mend)).toEqual(['hits', 'subsystem']);
});

test('MC-40: a Repair reaches 12 inches', () => {
  const war = workshop({ health: 1 }, 'main-battle-tank', 'B2');
  expect(war.round([repair()]).failure('E')).toMatch(/out of reach/);
  expect([war.health('T'), war.unit('E').supply]).toEqual([1, 4]);
});

test('MC-59: a damaged bridge regains a Hit', () => {
  const war = campaign([['E', 'engineer', 'A1']], { structures: [{ id: 'T', kind: 'bridge', at: 'B1', hits: 1 }] });
  war.round([repair()]);
  expect(war.game.state.structures.T.hits).toBe(2);
});

test('MC-39, MC-40: a crew mends one subsystem, with no Armour and no attack that round', () => {
  const war = campaign(
    [
      ['T', 'main-battle-tank', 'A1', { broken: ['mobility'] }],
      ['X', 'gun', 'B1'],
    ],
    { types },
  );
  const round = war.round([['T', 'crew-repair']], { X: 1 });
  expect([round.attack('X').working.armour, round.attack('T')]).toEqual([0, undefined]);
  expect(war.unit('T')).toMatchObject({ health: 2, broken: [] });
});

test('MC-39: a crew with nothing broken is warned, and still climbs out', () => {
  const war = campaign(
    [
      ['T', 'main-battle-tank', 'A1'],
      ['X', 'gun', 'B1'],
    ],
    { types },
  );
  expect(war.review(['T', 'crew-repair'])).toMatchObject({ problems: [], warnings: [{ unit: 'T', rule: 'MC-39' }] });
  expect(war.round([['T', 'crew-repair']], { X: 1 }).attack('X').working.armour).toBe(0);
  expect(war.unit('T').health).toBe(2);
});

test('MC-39: a crew never mends Hits, and nothing in orbit', () => {
  const tank = workshop({ health: 1, broken: ['weapon'] });
  expect(tank.review(['T', 'crew-repair', { mend: 'hits' }]).problems[0].rule).toBe('MC-39');
  expect(workshop({ layer: 'orbit', broken: ['weapon'] }, 'bomber').review(['T', 'crew-repair']).problems[0].rule).toBe(
    'MC-39',
  );
});
