import { expect, test } from 'vitest';
import { campaign, PLAIN_TYPES as types } from '../testing/table.ts';

test('MC-43: infantry load within 12 inches, ride along, and unload', () => {
  const war = campaign([
    ['V', 'ifv', 'A1'],
    ['A', 'infantry', 'B1'],
  ]);
  war.round([['V', 'load', { target: 'A' }]]);
  war.round([['V', 'maneuver', 'E1']]);
  expect(war.game.ruleset.units(war.game.state)).toMatchObject([
    { id: 'A', tile: 'E1', aboard: 'V' },
    { passengers: ['A'] },
  ]);
  war.round([['V', 'unload', { at: 'F1' }]]);
  expect([war.tile('A'), war.unit('A').aboard]).toEqual(['F1', undefined]);
});

test('MC-43: rival claims on the last seat go by id', () => {
  const war = campaign([
    ['V', 'ifv', 'A1'],
    ['B', 'infantry', 'A1'],
    ['A', 'medic', 'B1'],
  ]);
  const round = war.round([
    ['B', 'load', { target: 'V' }],
    ['A', 'load', { target: 'V' }],
  ]);
  expect([war.unit('A').aboard, round.failure('B')]).toEqual(['V', 'B did not board V: it was full.']);
});

test('MC-43: passengers do not act, cannot be fired on, and share the fate of their transport', () => {
  const war = campaign(
    [
      ['V', 'ifv', 'A1', { health: 1, passengers: ['A'] }],
      ['A', 'infantry'],
      ['X', 'gun', 'B1'],
    ],
    { types },
  );
  const round = war.round([['A', 'advance', 'B2']], { X: 9 });
  expect([round.ordered('A').problem.rule, round.attack('A'), round.target('X')]).toEqual(['MC-43', undefined, 'V']);
  expect(['V', 'A'].map(war.health)).toEqual([0, 0]);
});

test('MC-43: unloading from the air is a paradrop', () => {
  const war = campaign([
    ['H', 'air-transport', 'A1', { passengers: ['A', 'B'] }],
    ['A', 'infantry'],
    ['B', 'infantry'],
  ]);
  expect(
    war
      .round([['H', 'unload', 'F1']])
      .all('unloaded')
      .map(({ paradrop }) => paradrop),
  ).toEqual([true, true]);
  expect(['A', 'B'].map(war.tile)).toEqual(['F1', 'F1']);
});

test('MC-60: nobody is dropped into water, or picked up by a plane in flight', () => {
  const units = [
    ['H', 'air-transport', 'A1', { passengers: ['A'] }],
    ['A', 'infantry'],
    ['B', 'infantry', 'A1'],
  ];
  const war = campaign(units, { map: { terrain: { water: ['B1'] } } });
  expect(war.review(['H', 'load', { target: 'B' }]).problems[0].rule).toBe('MC-60');
  expect(war.round([['H', 'unload', 'B1']]).failure('H')).toMatch(/no ground/);
  expect(war.unit('A').aboard).toBe('H');
});

test('MC-60: a transport that names nobody takes only infantry that wait for it', () => {
  const war = campaign([
    ['V', 'ifv', 'A1'],
    ['A', 'infantry', 'A1'],
    ['B', 'infantry', 'A1'],
  ]);
  war.round([
    ['V', 'load'],
    ['A', 'dig-in'],
  ]);
  expect([war.unit('A').aboard, war.unit('B').aboard]).toEqual([undefined, 'V']);
});
