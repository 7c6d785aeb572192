import { describe, expect, test } from 'vitest';
import { campaign, PLAIN_TYPES as types } from '../testing/table.ts';

describe('Assault', () => {
  const assault = (roll, target = {}, scenario = {}) => {
    const war = campaign(
      [
        ['G', 'gun', 'A1'],
        ['X', 'crowd', 'C1', target],
      ],
      { types, ...scenario },
    );
    war.round([['G', 'assault', 'B1']], { G: roll });
    return war.unit('X');
  };

  test('MC-23: half the roll is damage, and half is inches of push', () => {
    expect(assault(6)).toMatchObject({ health: 47, at: [33, 6] });
  });

  test('MC-23: in the air the push is in whole tiles', () => {
    const war = campaign([
      ['F', 'fighter', 'A1'],
      ['X', 'air-transport', 'C1'],
    ]);
    war.round([['F', 'assault', 'B1']], { F: 4 });
    expect([war.health('X'), war.tile('X')]).toEqual([1, 'E1']);
  });

  test('MC-24: damage rounds up and the push down', () => {
    expect(assault(5)).toMatchObject({ health: 47, at: [32, 6] });
  });

  test('MC-24: Defence lessens only the damage, and a pushed unit must dig in anew', () => {
    expect(assault(6, { dugIn: true })).toMatchObject({ health: 50, at: [33, 6], dugIn: false });
  });

  test('MC-24: a push stops at impassable ground, and at the edge of the map', () => {
    expect(assault(20, {}, { map: { terrain: { cliff: ['D1'] } } }).at).toEqual([35.99, 6]);
    expect(assault(20, {}, { map: { columns: 3 } }).at).toEqual([36, 6]);
  });

  test('MC-24: several pushes add as vectors', () => {
    const war = campaign(
      [
        ['G', 'gun', 'A2'],
        ['H', 'gun', 'B1'],
        ['X', 'crowd', 'B2'],
      ],
      { types },
    );
    war.round(
      [
        ['G', 'assault', 'A2'],
        ['H', 'assault', 'B1'],
      ],
      { G: 6, H: 8 },
    );
    expect(war.at('X')).toEqual([21, 22]);
  });

  test.each([
    [{ facing: 'E' }, [20, 18]],
    [{}, [18, 16]],
  ])("MC-24: from the same point, away is the attacker's facing, or north: %j", (more, at) => {
    const war = campaign(
      [
        ['G', 'gun', 'B2', more],
        ['X', 'crowd', 'B2'],
      ],
      { types },
    );
    war.round([['G', 'assault', 'B2']], { G: 4 });
    expect(war.at('X')).toEqual(at);
  });

  test('MC-54: switches round the damage down, or halve after Defence', () => {
    expect(assault(5, {}, { rules: { assaultRounding: 'down' } })).toMatchObject({ health: 48, at: [33, 6] });
    expect(assault(8, { dugIn: true }, { rules: { assaultSplit: 'after-defence' } })).toMatchObject({
      health: 47,
      at: [32, 6],
    });
  });
});

describe('Skirmish', () => {
  test('MC-25: it takes 2 from the attack and adds 3 Defence', () => {
    const war = campaign([
      ['V', 'light-vehicle', 'A1'],
      ['X', 'infantry', 'B1'],
    ]);
    const round = war.round([['V', 'skirmish']], { V: 5, X: 4 });
    expect([round.attack('V').loss, round.attack('X').working.defence, war.health('V')]).toEqual([3, 3, 2]);
  });

  test('MC-25: it is only for light vehicles and light mechs', () => {
    const war = campaign([
      ['M', 'light-mech', 'A1'],
      ['T', 'main-battle-tank', 'A1'],
      ['V', 'light-vehicle', 'A1'],
    ]);
    expect(war.review(['M', 'skirmish'], ['T', 'skirmish'], ['V', 'skirmish']).missing).toEqual(['T']);
  });

  test('MC-26: it backs straight away until the enemy is at its own range', () => {
    const war = campaign([
      ['V', 'light-vehicle', 'E1'],
      ['X', 'infantry', 'F1'],
    ]);
    war.round([['V', 'skirmish']]);
    expect(war.tile('V')).toBe('D1');
  });

  test('MC-26: it goes at most 6 inches for a point of Speed', () => {
    const war = campaign([
      ['M', 'light-mech', [60, 6]],
      ['X', 'infantry', [63, 6]],
    ]);
    war.round([['M', 'skirmish']]);
    expect(war.at('M')).toEqual([42, 6]);
  });

  test('MC-26: an enemy that it has just destroyed is no threat', () => {
    const war = campaign([
      ['V', 'light-vehicle', 'E1'],
      ['X', 'infantry', 'F1', { health: 1 }],
    ]);
    war.round([['V', 'skirmish']], { V: 3 });
    expect(war.tile('V')).toBe('E1');
  });
});
