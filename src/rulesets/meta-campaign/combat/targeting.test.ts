import { expect, test } from 'vitest';
import { campaign } from '../testing/table.ts';

test('MC-16: a unit attacks and is attacked on the way, though out of range at both ends', () => {
  const war = campaign([
    ['V', 'ifv', 'A1'],
    ['X', 'infantry', 'B2'],
  ]);
  const round = war.round([['V', 'advance', 'C1']]);
  expect([round.attack('V').from, round.attack('X').to]).toEqual([
    [18, 6],
    [18, 6],
  ]);
});

test('MC-17: units that pass the same place at different times are never in reach', () => {
  const war = campaign([
    ['A', 'infantry', 'A1'],
    ['X', 'infantry', [19, 6]],
  ]);
  expect(
    war
      .round([
        ['A', 'advance', 'B1'],
        ['X', 'advance', [31, 6]],
      ])
      .all('attacked'),
  ).toEqual([]);
});

test('MC-17: a target must be seen, by anyone on the side', () => {
  const units = [
    ['T', 'main-battle-tank', 'A1'],
    ['X', 'infantry', 'C1'],
  ];
  const map = { terrain: { hill: ['B1'] } };
  expect(campaign(units, { map }).round().target('T')).toBeUndefined();
  expect(
    campaign([...units, ['DOC', 'medic', 'C3']], { map })
      .round()
      .target('T'),
  ).toBe('X');
});

test('MC-17: it must be in range and seen at the same moment', () => {
  const types = { blind: { class: 'vehicle', hits: 1, range: 1, sight: 0, damage: 'd6' } };
  const war = campaign(
    [
      ['T', 'blind', 'A1'],
      ['DOC', 'medic', 'G1'],
      ['X', 'logistics', 'B1'],
    ],
    { types },
  );
  expect(war.round([['X', 'advance', 'E1']]).target('T')).toBeUndefined();
  expect(war.seenBy('blue')).toEqual(['X']);
});

test('MC-17: range 0 is 2 inches', () => {
  const types = { brawler: { class: 'infantry', fs: 6, speed: 1, range: 0, damage: 'd6' } };
  const war = campaign(
    [
      ['A', 'brawler', 'A1'],
      ['X', 'medic', [9, 6]],
    ],
    { types },
  );
  expect(war.round().target('A')).toBeUndefined();
  expect(war.round([['A', 'advance', 'B1']]).target('A')).toBe('X');
});

test('MC-17: only aircraft and anti-air reach the airborne', () => {
  const war = campaign([
    ['A', 'infantry', 'A1'],
    ['F', 'fighter', 'A1'],
    ['V', 'ifv', 'A1'],
    ['X', 'air-transport', 'B1'],
  ]);
  expect(
    war
      .round()
      .all('attacked')
      .map(({ unit }) => unit),
  ).toEqual(['F', 'V']);
});

test('MC-17: a target has the Defence of the place where it stops', () => {
  const war = campaign(
    [
      ['A', 'infantry', 'A1'],
      ['X', 'infantry', 'B1'],
    ],
    { structures: [{ kind: 'trench', at: 'C1' }] },
  );
  expect(war.round([['X', 'advance', 'C1']], { A: 5 }).attack('A').working).toMatchObject({ defence: 2, damage: 3 });
});

const column = [
  ['XFOOT', 'medic', 'B1'],
  ['XCAR', 'light-vehicle', 'A2'],
  ['XTANK', 'main-battle-tank', [14, 14]],
];

test('MC-18: tanks work down from the heaviest armour, spreading their fire', () => {
  const tanks = ['T1', 'T2', 'T3', 'T4'];
  const round = campaign([...tanks.map((id) => [id, 'main-battle-tank', 'A1']), ...column]).round();
  expect(tanks.map(round.target)).toEqual(['XTANK', 'XCAR', 'XFOOT', 'XTANK']);
});

test('MC-18: infantry work up from the lightest, nearest first', () => {
  const squads = ['A', 'B', 'C', 'D'];
  const round = campaign([
    ...squads.map((id) => [id, 'infantry', 'A1']),
    ...column,
    ['XNEAR', 'medic', [10, 6]],
  ]).round();
  expect(squads.map(round.target)).toEqual(['XNEAR', 'XFOOT', 'XCAR', 'XTANK']);
});

test('MC-19: a target that can be harmed beats one that nobody has taken', () => {
  const war = campaign([['A', 'infantry', 'A1'], ['B', 'infantry', 'A1', { health: 3 }], column[0], column[2]]);
  expect(['A', 'B'].map(war.round().target)).toEqual(['XFOOT', 'XFOOT']);
});

test('MC-19: on Assault, one that can be pushed counts too', () => {
  const war = campaign([['A', 'infantry', 'A1'], ['B', 'infantry', 'A1', { health: 3 }], column[0], column[2]]);
  expect(war.round([['B', 'assault', 'A1']]).target('B')).toBe('XTANK');
});

test('MC-19: units choose in order of id, by code point, and ties go by id', () => {
  const war = campaign([
    ['a', 'infantry', 'B2'],
    ['Z', 'infantry', 'B2'],
    ['X9', 'medic', 'B1'],
    ['X10', 'medic', 'B3'],
  ]);
  expect(['Z', 'a'].map(war.round().target)).toEqual(['X10', 'X9']);
});
