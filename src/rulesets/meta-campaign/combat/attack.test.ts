import { describe, expect, test } from 'vitest';
import { sample } from '../../../../test/support/sample.ts';
import { REFEREE } from '../../../kernel/index.ts';
import { metaCampaign, workingLines, workingSum } from '../index.ts';
import { campaign, PLAIN_TYPES as types } from '../testing/table.ts';

test('MC-20: FS caps the roll, and lost Hits do not', () => {
  const war = campaign(
    [
      ['A', 'infantry', 'A1', { health: 3 }],
      ['T', 'main-battle-tank', 'A1', { health: 1 }],
      ['X', 'crowd', 'B1'],
    ],
    { types },
  );
  const round = war.round([], { A: 5, T: 5 });
  expect([round.attack('A').loss, round.attack('T').loss, war.health('X')]).toEqual([3, 5, 42]);
});

test('MC-20: several dice add up', () => {
  const war = campaign(
    [
      ['G', 'gun', 'A1'],
      ['X', 'crowd', 'B1'],
    ],
    { types: { ...types, gun: { ...types.gun, damage: '3d8' } } },
  );
  expect(war.round([], { G: [8, 2, 5] }).attack('G').working).toMatchObject({ faces: [8, 2, 5], damage: 15 });
});

test.each([
  [1, 3],
  [2, 2],
  [5, 2],
])('MC-21: against Armour 3 and AP 2, a roll of %i leaves %i Hits', (roll, hits) => {
  const war = campaign([
    ['T', 'main-battle-tank', 'A1'],
    ['X', 'main-battle-tank', 'B1'],
  ]);
  war.round([], { T: roll });
  expect(war.health('X')).toBe(hits);
});

test('MC-21: AP never touches Defence', () => {
  const war = campaign([
    ['T', 'main-battle-tank', 'A1'],
    ['X', 'infantry', 'C1', { dugIn: true }],
  ]);
  expect(war.round([], { T: 5 }).attack('T').loss).toBe(2);
});

test('MC-22: a unit that dies still fires, at the strength that it had', () => {
  const war = campaign([
    ['A', 'infantry', 'A1'],
    ['X', 'infantry', 'B1'],
  ]);
  war.round([], { '*': 6 });
  expect([war.health('A'), war.health('X')]).toEqual([0, 0]);
});

test('MC-22: the steps are roll, cap, modifiers, split and subtraction, and each is shown', () => {
  const effects = [{ label: 'Fury', stat: 'attack', change: 3, units: ['A'] }];
  const structures = [
    { kind: 'trench', at: 'B1' },
    { kind: 'trench', at: 'B1' },
    { kind: 'sandbags', at: 'B1' },
  ];
  const war = campaign(
    [
      ['A', 'infantry', 'A1', { health: 4 }],
      ['X', 'crowd', 'B1'],
    ],
    { types, effects, structures },
  );
  const attack = war.round([['A', 'assault', 'A1']], { A: 6 }).attack('A');
  expect(workingLines(attack)).toEqual([
    'd6 rolls 6 (MC-20)',
    'Capped at its FS of 4 (MC-20)',
    'Fury: +3 attack (MC-52)',
    'Assault splits 7 into 4 damage and 3 push (MC-24)',
    'Sandbags: +1 Defence (MC-36)',
    'Trench: +2 Defence (MC-36)',
    '4 − Defence 3 = 1 damage: 1 FS (MC-21)',
  ]);
  expect(workingSum(attack)).toContain('4 − Defence 3 = 1 damage; push 3');
});

test('MC-22: Defence is never below 0', () => {
  const war = campaign(
    [
      ['A', 'infantry', 'A1'],
      ['X', 'crowd', 'B1'],
    ],
    { types, bombarded: [{ tile: 'B1', by: 'blue', loss: 4 }] },
  );
  expect(war.round([], { A: 2 }).attack('A').loss).toBe(2);
});

describe('Dig In', () => {
  const line = (scenario = {}) =>
    campaign(
      [
        ['A', 'crowd', 'A1'],
        ['X', 'gun', 'B1'],
      ],
      { types, ...scenario },
    );

  test('MC-27, MC-28: the Defence starts in the second round, and any other order ends it', () => {
    const war = line();
    const losses = ['dig-in', 'dig-in', 'dig-in', 'hold', 'dig-in'].map(
      (type) => war.round([['A', type]], { X: 5 }).attack('X').loss,
    );
    expect(losses).toEqual([5, 2, 2, 5, 5]);
  });

  test('MC-28: a unit that digs in attacks as on Hold', () => {
    const war = campaign([
      ['A', 'infantry', 'A1'],
      ['X', 'medic', 'B1'],
    ]);
    expect(war.round([['A', 'dig-in']]).target('A')).toBe('X');
  });

  test('MC-27: it is for infantry, and not for the guns', () => {
    const war = campaign([
      ['DOC', 'medic', 'A1'],
      ['GUN', 'artillery', 'A1'],
      ['T', 'ifv', 'A1'],
    ]);
    expect(war.review(['DOC', 'dig-in'], ['GUN', 'dig-in'], ['T', 'dig-in']).missing).toEqual(['GUN', 'T']);
  });

  test('MC-54: a switch starts it in the first round', () => {
    expect(
      line({ rules: { digInStarts: 'first-round' } })
        .round([['A', 'dig-in']], { X: 5 })
        .attack('X').loss,
    ).toBe(2);
  });
});

describe('subsystems', () => {
  const duel = (scenario = {}) =>
    campaign(
      [
        ['T', 'main-battle-tank', 'A1'],
        ['X', 'main-battle-tank', 'B1'],
      ],
      scenario,
    );

  test('MC-40: a Hit from a top face breaks mobility on a 1, and the unit cannot move', () => {
    const war = duel();
    war.round([], { T: [6, 1] });
    expect(war.unit('X').broken).toEqual(['mobility']);
    expect(war.round([['X', 'advance', 'C1']]).ordered('X').problem.rule).toBe('MC-40');
  });

  test('MC-40: on a 2 it breaks the weapon, from the next round on', () => {
    const war = duel();
    expect(war.round([], { T: [6, 2] }).target('X')).toBe('T');
    expect(war.round().target('X')).toBeUndefined();
  });

  test('MC-54: a switch turns breaks off', () => {
    const war = duel({ rules: { subsystemBreaks: false } });
    war.round([], { T: 6 });
    expect(war.unit('X')).toMatchObject({ health: 2, broken: [] });
  });
});

test('MC-54: switches let Maneuver attack, and units pass through the enemy', () => {
  const war = campaign(
    [
      ['A', 'infantry', 'A1'],
      ['X', 'medic', 'B1'],
    ],
    { rules: { maneuverAttacks: true, halt: false } },
  );
  expect([war.round([['A', 'maneuver', 'C1']]).target('A'), war.tile('A')]).toEqual(['X', 'C1']);
});

test('MC-52: an effect changes a number in an area, for its rounds, and shows in the arithmetic', () => {
  const war = campaign(
    [
      ['A', 'infantry', 'A1'],
      ['B', 'infantry', 'C1'],
      ['X', 'crowd', 'B1'],
    ],
    { types },
  );
  war.gm({
    type: 'add-effect',
    effect: { label: 'Sandstorm', stat: 'attack', change: -2, area: ['A1:A5'], rounds: 1 },
  });
  const stormy = war.round([], { '*': 5 });
  expect(stormy.attack('A').working.modifiers).toEqual([{ label: 'Sandstorm', value: -2, rule: 'MC-52' }]);
  expect([stormy.attack('A').loss, stormy.attack('B').loss]).toEqual([3, 5]);
  expect(war.round([], { '*': 5 }).attack('A').loss).toBe(5);
});

describe('odds', () => {
  test('a capped roll against a trench', () => {
    const war = campaign(
      [
        ['A', 'infantry', 'A1', { health: 4 }],
        ['X', 'infantry', 'B1'],
      ],
      { structures: [{ kind: 'trench', at: 'B1' }] },
    );
    const { outcomes } = metaCampaign.odds(war.game.state, { attacker: 'A', target: 'X' });
    expect(outcomes.map(({ damage, p }) => [damage, Math.round(p * 6)])).toEqual([
      [0, 2],
      [1, 1],
      [2, 3],
    ]);
  });

  test('agree with rolled attacks, with cover, a strength cap and two dice', () => {
    const attacks = sample(10_000, 100_000);
    const pairs = Array.from({ length: 2500 }, (_, index) => [(index % 50) * 36 + 6, Math.floor(index / 50) * 36 + 6]);
    const units = pairs.flatMap(([x, y], index) => [
      [`A${index}`, 'infantry', [x, y], { health: 5 }],
      [`X${index}`, 'medic', [x + 6, y]],
    ]);
    const structures = pairs.map(([x, y], index) => ({ id: `T${index}`, kind: 'trench', at: [x + 7, y] }));
    const { game } = campaign(units, {
      map: { columns: 150, rows: 150 },
      types: { infantry: { damage: '2d4' } },
      structures,
    });
    const { outcomes } = metaCampaign.odds(game.state, { attacker: 'A0', target: 'X0' });

    const counts = [0, 0, 0, 0];
    for (let attempt = 0; attempt < attacks / pairs.length; attempt++) {
      for (const event of game.play(REFEREE, { type: 'resolve', orders: [] }).events)
        if (event.type === 'attacked') counts[event.loss]++;
      game.rollBack();
    }
    expect(counts.reduce((sum, count) => sum + count)).toBe(attacks);
    expect(outcomes).toHaveLength(4);
    // Half a point in a hundred at 100,000 attacks. Chance's share grows as the root of the sample shrinks.
    const margin = 0.005 * Math.sqrt(100_000 / attacks);
    for (const { damage, p } of outcomes) expect(Math.abs(counts[damage] / attacks - p)).toBeLessThan(margin);
  });
});
