import { expect, test } from 'vitest';
import { company } from '../testing/company.ts';

const AXE = ['AXE', 'infantry', 'B2', { equipment: ['Melee Weapons'] }];
const CHARGE = ['AXE', 'charge', { target: 'X' }];
const blows = (round) => round.all('attacked').map(({ unit, target, melee, loss }) => [unit, target, melee, loss]);

test('FC-6: the target fires first, and the survivors strike through Defence but not Armour', () => {
  const war = company([AXE, ['X', 'infantry', [36, 18], { dugIn: true, equipment: ['Flack Vests'] }]]);
  expect(blows(war.round([CHARGE], { X: 2, AXE: 6 }))).toEqual([
    ['X', 'AXE', 'first-fire', 2],
    ['AXE', 'X', 'charge', 3],
  ]);
  expect(war.at('AXE')).toEqual([34, 18]);
});

test('FC-6: a charger that is wiped out does not strike', () => {
  expect(blows(company([AXE, ['X', 'infantry', 'C2']]).round([CHARGE], { '*': 6 }))).toEqual([
    ['X', 'AXE', 'first-fire', 6],
  ]);
});

test('FC-6: it is measured to where the target ends, and one that falls short has given up its fire', () => {
  const war = company([AXE, ['X', 'crowd', 'C2']]);
  const round = war.round([CHARGE, ['X', 'advance', 'D2']], { AXE: 6 });
  expect([round.attack('AXE'), round.failure('AXE'), war.at('AXE')]).toEqual([
    undefined,
    "AXE's charge did not catch X.",
    [36, 18],
  ]);
  const met = company([AXE, ['X', 'crowd', 'D2']]).round([CHARGE, ['X', 'advance', 'C2']]);
  expect(met.attack('AXE').melee).toBe('charge');
});

test('FC-6: it needs a melee weapon, and two who charge each other strike at once', () => {
  expect(
    company([
      ['AXE', 'infantry', 'B2'],
      ['X', 'crowd', 'C2'],
    ]).review(CHARGE).problems,
  ).toMatchObject([{ rule: 'FC-6' }]);
  const round = company([AXE, ['X', 'bug-swarm', 'D2']]).round([CHARGE, ['X', 'charge', { target: 'AXE' }]], {
    '*': 6,
  });
  expect(blows(round)).toEqual([
    ['AXE', 'X', 'charge', 6],
    ['X', 'AXE', 'charge', 6],
  ]);
});

test('FC-7: only accurate weapons fire into a brawl, and in later rounds both strike at once', () => {
  const war = company([
    AXE,
    ['B', 'infantry', 'C1'],
    ['S', 'infantry', 'C3', { equipment: ['Sniper Rifles'] }],
    ['X', 'infantry', 'C2', { dugIn: true }],
  ]);
  expect(
    war
      .round([CHARGE])
      .all('attacked')
      .map(({ unit }) => unit),
  ).toEqual(['X', 'AXE', 'S']);
  expect(blows(war.round([], { '*': 2 }))).toEqual([
    ['AXE', 'X', 'brawl', 2],
    ['S', 'X', undefined, 0],
    ['X', 'AXE', 'brawl', 2],
  ]);
  expect(war.odds('B', 'X')).toMatchObject({ rule: 'FC-7' });
});

test('FC-7: leaving costs the attack, and ends the brawl', () => {
  const war = company([AXE, ['X', 'infantry', 'C2']]);
  war.round([CHARGE]);
  expect(blows(war.round([['AXE', 'advance', 'B2']]))).toEqual([['X', 'AXE', undefined, 1]]);
  expect([war.unit('AXE').brawl, war.unit('X').brawl]).toEqual([undefined, undefined]);
});
