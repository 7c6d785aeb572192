import { expect, test } from 'vitest';
import { campaign, PLAIN_TYPES as types } from '../testing/table.ts';

const siege = (...more) =>
  campaign(
    [
      ['G1', 'artillery', 'A1'],
      ['G2', 'artillery', 'A1'],
      ['A', 'gun', 'D1'],
      ['X', 'crowd', 'E1', { dugIn: true }],
      ...more,
    ],
    { types },
  );
const defenceOf = (round) => round.attack('A').working.defence;

test('MC-29: each round of bombardment takes 1 more Defence, and the loss stays', () => {
  const war = siege();
  const shelling = [['G1', 'bombard', 'E1']];
  expect([shelling, shelling, []].map((orders) => defenceOf(war.round(orders)))).toEqual([2, 1, 1]);
});

test('MC-30: each gun adds 1, and shelling does no damage itself', () => {
  const war = siege();
  expect(
    defenceOf(
      war.round([
        ['G1', 'bombard', 'E1'],
        ['G2', 'bombard', 'E1'],
      ]),
    ),
  ).toBe(1);
  expect(war.health('X')).toBe(50);
});

test("MC-30: the loss counts only against the gun's enemies", () => {
  const war = campaign(
    [
      ['G', 'artillery', 'A1'],
      ['B', 'crowd', 'E1', { dugIn: true }],
      ['X', 'gun', 'F1'],
    ],
    { types },
  );
  expect(war.round([['G', 'bombard', 'E1']]).attack('X').working.defence).toBe(3);
});

test('MC-29, MC-30: a Repair in the tile restores 1, but not while the shells fall', () => {
  const war = siege(['XE', 'engineer', [59, 6]]);
  war.round([
    ['G1', 'bombard', 'E1'],
    ['G2', 'bombard', 'E1'],
  ]);
  expect(
    war
      .round([
        ['G1', 'bombard', 'E1'],
        ['XE', 'repair'],
      ])
      .failure('XE'),
  ).toMatch(/still being bombarded/);
  war.round([['XE', 'repair']]);
  expect([war.game.state.bombarded, war.unit('XE').supply]).toEqual([[{ tile: 4, by: 'blue', loss: 2 }], 3]);
});

test('MC-30: a gun reaches 5 tiles without sight, stays put and makes no other attack', () => {
  const war = campaign([
    ['G', 'artillery', 'A1'],
    ['X', 'medic', 'B1'],
  ]);
  expect(war.review(['G', 'bombard', 'G1']).problems[0].reason).toBe('G1 is 6 tiles from G, whose guns reach 5.');
  expect(war.review(['G', 'bombard', { at: 'F1', path: [[6, 18]] }]).problems[0].rule).toBe('MC-29');
  const round = war.round([['G', 'bombard', 'F1']]);
  expect([round.all('bombarded').length, round.attack('G')]).toEqual([1, undefined]);
});

const covered = (attacker) =>
  campaign(
    [
      ['G1', 'artillery', 'A1'],
      ['G2', 'artillery', 'A1'],
      ['B', 'crowd', 'E1'],
      ['X', attacker, [55, 6]],
    ],
    { types },
  );

test('MC-31, MC-32: Defensive Fire gives 1 Defence, however many guns fire, for that round only', () => {
  const war = covered('gun');
  expect(
    war
      .round([
        ['G1', 'defensive-fire', 'E1'],
        ['G2', 'defensive-fire', 'E1'],
      ])
      .attack('X').working.defence,
  ).toBe(1);
  expect(war.round().attack('X').working.defence).toBe(0);
});

test('MC-32: it does not help against aircraft', () => {
  const round = covered('bomber').round([
    ['G1', 'defensive-fire', 'E1'],
    ['X', 'air-strike', { target: 'B' }],
  ]);
  expect(round.attack('X').working.defence).toBe(0);
});
