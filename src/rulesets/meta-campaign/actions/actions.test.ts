import { expect, test } from 'vitest';
import { labelOf } from '../../../geometry/index.ts';
import { describeOrder } from '../index.ts';
import { company } from '../testing/company.ts';

const GUN = ['GUN', 'artillery', 'A2', { deployed: true }];
const shelled = ({ game: { state } }) =>
  Object.fromEntries(state.bombarded.map(({ tile, loss }) => [labelOf(state.board.grid, tile), loss]));

test("FC-20: Heal is a d6 capped at the medic's FS, for one supply, and one Supply refills as many as it has FS", () => {
  const war = company([
    ['DOC', 'medic', 'B2', { health: 3, supply: 1 }],
    ['A', 'crowd', 'C2', { health: 1 }],
    ['MULE', 'logistics', 'B2', { supply: 5 }],
  ]);
  war.round([war.steps('DOC', 'heal A')], { DOC: 5 });
  expect([war.health('A'), war.unit('DOC').supply]).toEqual([4, 0]);
  expect(war.review(war.steps('DOC', 'heal A')).problems).toMatchObject([{ rule: 'FC-20' }]);
  war.round([war.steps('MULE', 'resupply DOC')]);
  expect([war.unit('DOC').supply, war.unit('MULE').supply]).toEqual([3, 4]);
});

test('FC-21: an engineer mends a Hit and a subsystem in one round, and a crew mends standing still, without Armour', () => {
  const war = company([
    ['ENG', 'engineer', 'B2'],
    ['T', 'main-battle-tank', 'C2', { health: 1, broken: ['weapon'] }],
  ]);
  war.round([war.steps('ENG', ['repair T', { mend: 'hits' }], ['repair T', { mend: 'subsystem' }])]);
  expect([war.health('T'), war.unit('T').broken, war.unit('ENG').supply]).toEqual([2, [], 2]);

  const crew = company([
    ['T', 'ifv', 'C2', { broken: ['mobility'] }],
    ['X', 'infantry', 'D2'],
  ]);
  expect(crew.round([['T', 'crew-repair']]).attack('T')).toBeUndefined();
  expect(crew.unit('T')).toMatchObject({ health: 2, broken: [] });
});

test('FC-22: sandbags cost 1 Supply and a bridge 2', () => {
  const war = company([['ENG', 'engineer', 'B2']], { map: { terrain: { water: ['C2'] } } });
  war.round([war.steps('ENG', ['construct', { structure: 'sandbags' }], ['construct C2', { structure: 'bridge' }])]);
  expect([Object.keys(war.game.state.structures), war.unit('ENG').supply]).toEqual([['sandbags-B2', 'bridge-C2'], 1]);
});

test('FC-22: crossing wire costs infantry half a point of Speed, and traps cost vehicles a whole one', () => {
  const structures = [
    { kind: 'wire', at: [10, 6] },
    { kind: 'tank-traps', at: 'B3' },
    { kind: 'wire', at: 'C3' },
  ];
  const war = company(
    [
      ['A', 'infantry', 'A1'],
      ['V', 'light-vehicle', 'A3'],
    ],
    { structures },
  );
  war.round([
    ['A', 'advance', 'B1'],
    ['V', 'advance', 'E3'],
  ]);
  expect([war.at('A'), war.tile('V')]).toEqual([[12, 6], 'D3']);
});

test('FC-22: infantry make sandbags a trench, and move in it dug in until an enemy enters', () => {
  const war = company(
    [
      ['A', 'infantry', 'B2', { dugIn: true }],
      ['X', 'crowd', 'C2'],
    ],
    { structures: [{ kind: 'sandbags', at: 'B2' }] },
  );
  war.round([['A', 'construct', { structure: 'trench' }]]);
  war.round([['A', 'advance', [18, 14]]]);
  expect(war.unit('A')).toMatchObject({ at: [18, 14], dugIn: true });
  war.round([['X', 'advance', [22, 18]]]);
  expect(war.unit('A').dugIn).toBe(false);
});

test('FC-23: a gun must be set up to fire and packed to move, and has two rounds of fire', () => {
  const war = company([['GUN', 'artillery', 'A2']]);
  const offered = (order) =>
    war.review(order).problems[0].readings.map((reading) => describeOrder(war.game.state, reading));
  expect(offered(['GUN', 'bombard', 'C2'])).toEqual(['Hold: set up, bombard C2']);
  war.round([war.steps('GUN', 'set-up', 'bombard C2')]);
  expect(offered(['GUN', 'advance', 'B2'])).toEqual(['Advance: pack up, move to B2']);
  war.round([['GUN', 'bombard', 'C2']]);
  expect(war.review(['GUN', 'bombard', 'C2']).problems[0].reason).toBe('GUN has too little Supply to Bombard.');
});

test('FC-23: packed, its crew fight as FS 3; set up they do not, and an engineer digs the gun in', () => {
  const war = company([
    ['GUN', 'artillery', 'A2'],
    ['ENG', 'engineer', 'A1'],
    ['X', 'crowd', 'B2'],
  ]);
  expect(war.round([], { GUN: 6 }).attack('GUN').loss).toBe(3);
  expect(war.round([war.steps('GUN', 'set-up'), war.steps('ENG', 'dig-in GUN')]).attack('GUN')).toBeUndefined();
  expect(war.unit('GUN').dugIn).toBe(true);
  war.round([war.steps('GUN', 'pack-up')]);
  expect(war.unit('GUN').dugIn).toBe(false);
});

test('FC-24: it takes 1 Defence a gun and round within a tile, which comes back 1 a round', () => {
  const war = company([GUN, ['A', 'infantry', 'C3'], ['X', 'crowd', 'D3', { dugIn: true }]]);
  const fire = () => war.round([['GUN', 'bombard', 'D2']], { A: 3 }).attack('A').loss;
  expect([fire(), fire()]).toEqual([2, 3]);
  expect(shelled(war)).toEqual({ D2: 2, C2: 2, E2: 2, D1: 2, D3: 2 });
  expect([war.round([], { A: 3 }).attack('A').loss, war.round([], { A: 3 }).attack('A').loss]).toEqual([2, 1]);
});

test('FC-35: with no spotter a gun keeps its Supply, and a bridge in the tile is shelled', () => {
  const war = company([GUN], { structures: [{ id: 'span', kind: 'bridge', at: 'C2' }] });
  expect(war.round([['GUN', 'bombard', 'E2']]).failure('GUN')).toBe('GUN did not Bombard E2: no friendly unit saw it.');
  expect([war.unit('GUN').supply, shelled(war)]).toEqual([2, {}]);
  war.round([['GUN', 'bombard', 'C2']], { GUN: 3 });
  expect(war.game.state.structures.span.hits).toBe(2);
});

test('FC-25: Funnel shifts a moving enemy half a tile, before fire', () => {
  const war = company([GUN, ['A', 'infantry', [30, 2]], ['X', 'crowd', 'D2']]);
  const order = war.steps('GUN', ['funnel X', { direction: 'N' }]);
  expect(war.round([order]).failure('GUN')).toBe('GUN did not Funnel X: it was not moving.');
  expect(war.round([order, ['X', 'advance', 'C2']]).target('A')).toBe('X');
  expect([war.at('X'), war.unit('GUN').supply]).toEqual([[30, 12], 1]);
});

test("FC-26: either one's order is enough, both pay, and a unit that is set down fires", () => {
  const war = company([
    ['MULE', 'logistics', 'A2'],
    ['ALPHA', 'infantry', 'A2'],
    ['X', 'crowd', 'D2'],
  ]);
  const round = war.round([war.steps('ALPHA', 'load MULE', 'unload'), ['MULE', 'advance', 'D1']]);
  expect(round.ordered('MULE').plan.steps.map(({ action, cost }) => [action, cost])).toEqual([
    ['load', 0.5],
    ['move', 2],
    ['unload', 0.5],
  ]);
  expect(war.at('ALPHA')).toEqual(war.at('MULE'));

  const carried = company([
    ['MULE', 'logistics', 'A2'],
    ['ALPHA', 'infantry', 'A2'],
    ['X', 'crowd', 'D2'],
  ]);
  expect(carried.round([carried.steps('MULE', 'load ALPHA', 'move C2', 'unload ALPHA')]).target('ALPHA')).toBe('X');
});

test('FC-26: cargo walks on from where it is set down, with the Speed that it has left', () => {
  const war = company([
    ['V', 'ifv', 'A2', { passengers: ['ALPHA'] }],
    ['ALPHA', 'infantry'],
  ]);
  war.round([war.steps('V', 'move B2', 'unload'), ['ALPHA', 'advance', 'B4']]);
  expect(war.at('ALPHA')).toEqual([18, 24]);
});

test('FC-26: a truck holds 12 FS or a vehicle and tows a gun, and its cargo shares its fate', () => {
  const riders = [
    ['A', 'infantry', 'A2'],
    ['B', 'infantry', 'A2', { health: 2 }],
    ['DOC', 'medic', 'A2'],
    ['GUN', 'artillery', 'A2'],
    ['V', 'ifv', 'A2'],
  ];
  const war = company([['MULE', 'logistics', 'A2'], ...riders, ['X', 'infantry', 'C2']]);
  const round = war.round([['MULE', 'load', { others: ['A', 'B', 'DOC', 'GUN', 'V'] }]]);
  expect(round.all('loaded').map(({ unit }) => unit)).toEqual(['A', 'B', 'DOC', 'GUN']);
  expect(round.ordered('MULE').warnings[0].reason).toBe('V will not board MULE: there is no room.');
  war.round([
    ['MULE', 'advance', 'C1'],
    ['V', 'hold', { attack: false }],
  ]);
  expect(['MULE', 'A', 'GUN'].map(war.health)).toEqual([0, 0, 0]);
});

test('FC-36: a unit that is digging in or going elsewhere is not carried off', () => {
  const war = company([
    ['MULE', 'logistics', 'A2'],
    ['A', 'infantry', 'A2'],
    ['V', 'light-vehicle', 'A2'],
  ]);
  const round = war.round([war.steps('MULE', 'load A', 'load V', 'move D2'), ['A', 'dig-in'], ['V', 'advance', 'A6']]);
  expect(round.ordered('MULE').warnings.map(({ reason }) => reason)).toEqual([
    'A will not board MULE: A has no Speed left for it.',
    'V will not board MULE: its own order takes it elsewhere.',
  ]);
  expect(['MULE', 'A', 'V'].map(war.tile)).toEqual(['D2', 'A2', 'A6']);
});

test('FC-27: a truck takes a drop from a transport that flies over it, and reloads a gun and a launcher', () => {
  const war = company([
    ['MULE', 'logistics', 'C2'],
    ['HAT', 'air-transport', 'A2', { supply: 15 }],
    ['GUN', 'artillery', 'C2', { supply: 0 }],
    ['A', 'infantry', 'C2', { equipment: ['Stinger'], spent: { 'Stinger AA Missile': 1 } }],
  ]);
  war.round([war.steps('MULE', 'supply-drop'), ['HAT', 'advance', 'G2']]);
  expect([war.unit('MULE').supply, war.unit('HAT').supply]).toEqual([10, 5]);
  war.round([war.steps('MULE', 'resupply GUN', 'resupply A')]);
  expect([war.unit('MULE').supply, war.unit('GUN').supply, war.unit('A').spent]).toEqual([7, 2, undefined]);
});

test('FC-36: an ally that has an order of its own is not carried off either', () => {
  const sides = [{ id: 'blue', allies: ['red'] }, { id: 'red' }];
  const war = company(
    [
      ['MULE', 'logistics', 'A2'],
      ['X', 'infantry', 'A2'],
      ['XX', 'infantry', 'A2'],
    ],
    { sides },
  );
  const round = war.round([war.steps('MULE', 'load X', 'load XX', 'move C2'), ['X', 'advance', 'A3']]);
  expect(round.failure('MULE')).toBe('X did not board MULE: it had an order of its own.');
  expect([war.tile('X'), war.unit('XX').aboard]).toEqual(['A3', 'MULE']);
});
