import { describe, expect, test } from 'vitest';
import { isBehind, mechanismsOf, workingLines } from '../index.ts';
import { company } from '../testing/company.ts';

const losses = (round, unit) => round.all('attacked', unit).map(({ loss }) => loss);
const targets = (round, unit) => round.all('attacked', unit).map(({ target }) => target);

test('FC-3: the enemy halts a tank, and not a mech', () => {
  const war = company([
    ['T', 'main-battle-tank', 'A1'],
    ['M', 'light-mech', 'A3'],
    ['X', 'crowd', 'B1'],
    ['X2', 'crowd', 'B3'],
  ]);
  war.round([
    ['T', 'advance', 'C1'],
    ['M', 'advance', 'C3'],
  ]);
  expect([war.at('T'), war.tile('M')]).toEqual([[16, 6], 'C3']);
});

test('FC-4: a Rush goes twice as far, does not attack, and loses double after Armour', () => {
  const war = company([
    ['A', 'infantry', 'A1', { equipment: ['Flack Vests'] }],
    ['X', 'infantry', 'C2'],
  ]);
  const round = war.round([['A', 'maneuver', 'C1']], { X: 3 });
  expect([war.tile('A'), war.health('A'), round.attack('A')]).toEqual(['C1', 2, undefined]);
  expect(workingLines(round.attack('X')).at(-1)).toBe('Rush: ×2, so 4 FS (FC-4)');
});

test('FC-4: an aircraft cannot Rush, nor a medic heal as it does', () => {
  const war = company([
    ['DOC', 'medic', 'A1'],
    ['F', 'fighter', 'A1'],
  ]);
  const { problems } = war.review(
    ['DOC', 'maneuver', { steps: ['move B1', 'heal'].map(war.step) }],
    ['F', 'maneuver', 'D1'],
  );
  expect(problems.map(({ rule }) => rule)).toEqual(['FC-4', 'FC-4']);
});

test('FC-5: Evasive is −2 and +3, but only half its Speed or more from where it began', () => {
  const fight = (to) => {
    const round = company([
      ['ZIP', 'light-vehicle', 'A1'],
      ['X', 'infantry', 'B2'],
    ]).round([['ZIP', 'evasive', to]], { ZIP: 4, X: 3 });
    return [losses(round, 'ZIP'), losses(round, 'X'), round.ordered('ZIP').warnings?.[0].rule];
  };
  expect(fight('C1')).toEqual([[2], [0], undefined]);
  expect(fight('B1')).toEqual([[4], [1], 'FC-5']);
});

test("FC-10: the rulebook's examples: a 3 bounces off Armour 3, and with AP 1 costs a Hit", () => {
  const war = company([
    ['A', 'infantry', 'B2', { equipment: ['LAW'] }],
    ['XT', 'main-battle-tank', 'C2'],
  ]);
  war.round([], { A: 3 });
  expect(war.health('XT')).toBe(3);
  war.round([war.steps('A', ['use', { item: 'LAW' }])], { A: 3 });
  expect(war.health('XT')).toBe(2);
});

test('FC-10: each weapon rolls alone, and costs a vehicle one Hit if it gets through', () => {
  const war = company([
    ['T', 'twin', 'B2'],
    ['X', 'hulk', 'C2'],
  ]);
  expect(losses(war.round([], { T: [3, 3] }), 'T')).toEqual([0, 1]);
  const round = war.round([], { T: [4, 4] });
  expect(round.all('attacked').map(({ weapon }) => weapon)).toEqual(['left', 'right']);
  expect(war.health('X')).toBe(6);
});

test('FC-11: the FS cap comes after the modifiers', () => {
  const war = company(
    [
      ['A', 'infantry', 'B2', { health: 3 }],
      ['X', 'crowd', 'C2'],
    ],
    { map: { terrain: { hill: ['B2'] } } },
  );
  expect(workingLines(war.round([], { A: 3 }).attack('A'))).toEqual([
    'Small arms: d6 rolls 3 (MC-20)',
    'High ground: +1 attack (FC-14)',
    'Capped at its FS of 3 (MC-20)',
    '3 damage: 3 FS (MC-21)',
  ]);
});

test('FC-11: limited ammunition is spent only on order, or on an only weapon', () => {
  const types = {
    bazooka: { class: 'vehicle', hits: 1, weapons: [{ name: 'tube', damage: 'd6', range: 1, ammo: 1 }] },
  };
  const war = company(
    [
      ['M', 'light-mech', 'B2', { equipment: ['HMGS'] }],
      ['Z', 'bazooka', 'C1'],
      ['X', 'crowd', 'C2'],
    ],
    { types },
  );
  const fired = (round) => round.all('attacked').map(({ weapon }) => weapon);
  expect(fired(war.round())).toEqual(['Light laser', 'tube']);
  expect(fired(war.round([war.steps('M', ['use', { item: 'HMGS' }])]))).toEqual([
    'Light laser',
    'Heavy Machine Weapon System',
  ]);
  expect(war.unit('M').spent).toEqual({ 'Heavy Machine Weapon System': 1 });
});

test('MC-63: an overrule names a weapon', () => {
  const war = company([
    ['T', 'twin', 'B2'],
    ['X', 'crowd', 'C2'],
  ]);
  expect(losses(war.round([], { T: 1 }, { overrules: { T: { weapon: 'right', roll: 6 } } }), 'T')).toEqual([1, 6]);
  expect(losses(war.round([], { T: 2 }, { overrules: { T: { weapon: 'left', target: null } } }), 'T')).toEqual([2]);
  const stale = war.round([], {}, { overrules: { T: { weapon: 'nose', roll: 6 } } }).all('overruled');
  expect(stale).toMatchObject([{ stale: 'T makes no attack with nose.' }]);
});

test('FC-12: AP goes for vehicles even if they are taken, infantry for infantry, and logistics come last', () => {
  const enemies = [
    ['XI', 'crowd', 'C2'],
    ['XL', 'logistics', 'B2'],
    ['XV', 'light-vehicle', 'B3'],
  ];
  const round = company([
    ['A', 'infantry', 'B2'],
    ['B', 'infantry', 'B2'],
    ['T', 'ifv', 'B2'],
    ['U', 'ifv', 'B2'],
    ...enemies,
  ]).round();
  expect(['A', 'B', 'T', 'U'].map(round.target)).toEqual(['XI', 'XI', 'XV', 'XV']);
});

test('FC-12: weapons spread their fire, and a named target counts only in a small game', () => {
  const units = [
    ['T', 'twin', 'B2'],
    ['X', 'crowd', 'C2'],
    ['XX', 'crowd', 'D2'],
  ];
  const order = ['T', 'hold', { target: 'XX' }];
  const large = company(units).round([order]);
  expect([targets(large, 'T'), large.ordered('T').warnings[0].rule]).toEqual([['X', 'XX'], 'FC-12']);
  expect(targets(company(units, { rules: { namedTargets: true } }).round([order]), 'T')).toEqual(['XX', 'XX']);
});

test.each([
  ['from behind', 'B2', {}, 1],
  ['from the front', 'D2', {}, 0],
  ['from 45° off its rear', [24, 12], {}, 0],
  ['from 45° off its rear, with a wider arc', [24, 12], { flankArc: 120 }, 1],
  ['from behind, with flanking off', 'B2', { flankArc: 0 }, 0],
])('FC-13: a 1 against a tank %s', (_, at, rules, lost) => {
  expect(
    losses(
      company(
        [
          ['A', 'infantry', at],
          ['X', 'hulk', 'C2', { facing: 'E' }],
        ],
        { rules },
      ).round(),
      'A',
    ),
  ).toEqual([lost]);
});

test('FC-13: flanking undoes Dig In, but not in a structure; aircraft and units with no facing have no part in it', () => {
  const hit = (attacker, target, more = {}) =>
    losses(
      company(
        [
          ['A', attacker, 'B2'],
          ['X', ...target],
        ],
        more,
      ).round([], { A: 3 }),
      'A',
    )[0];
  const dugIn = ['crowd', 'C2', { facing: 'E', dugIn: true }];
  expect(hit('infantry', dugIn)).toBe(3);
  expect(hit('infantry', dugIn, { map: { terrain: { town: ['C2'] } } })).toBe(0);
  expect(hit('infantry', ['hulk', 'C2'])).toBe(0);
  expect(hit('vtol', ['hulk', 'C2', { facing: 'E' }], { fog: false })).toBe(0);
});

test('FC-13: the edge of the arc is outside it', () => {
  const war = company(
    [
      ['A', 'infantry', [12, 12]],
      ['B', 'infantry', [12, 13]],
      ['X', 'hulk', 'B2', { facing: 'E' }],
    ],
    { rules: { flankArc: 90 } },
  );
  expect(mechanismsOf(war.game.state).flankArc).toBe(90);
  expect(['A', 'B'].map((id) => isBehind(war.game.state, war.unit(id), war.unit('X')))).toEqual([false, true]);
});

test('FC-14: only the one that is higher has +1', () => {
  const round = company(
    [
      ['A', 'infantry', 'B2'],
      ['X', 'infantry', 'C2'],
    ],
    { map: { terrain: { hill: ['B2'] } } },
  ).round([], { '*': 2 });
  expect([losses(round, 'A'), losses(round, 'X')]).toEqual([[3], [2]]);
});

test('FC-15: cover is 1 Armour against fire from outside, which AP reduces, and it does not stack', () => {
  const ground = { map: { terrain: { woods: ['C2'] } }, structures: [{ kind: 'sandbags', at: 'C2' }] };
  const units = [
    ['A', 'infantry', 'B2'],
    ['B', 'infantry', [27, 18]],
    ['V', 'ifv', 'C1'],
    ['X', 'crowd', 'C2'],
  ];
  const round = company(units, ground).round([], { '*': 3 });
  expect(['A', 'B', 'V'].map((unit) => losses(round, unit)[0])).toEqual([2, 3, 3]);
  expect(round.attack('A').working.armourNotes).toEqual([{ label: 'Cover (woods)', value: 1, rule: 'FC-15' }]);
});

test('FC-15: entering a building costs a quarter of a point of Speed, and woods nothing', () => {
  const war = company(
    [
      ['A', 'infantry', 'A1'],
      ['B', 'infantry', 'A2'],
    ],
    { map: { terrain: { town: ['B1'], woods: ['B2'] } } },
  );
  war.round([
    ['A', 'advance', 'B1'],
    ['B', 'advance', 'B2'],
  ]);
  expect([war.at('A'), war.at('B')]).toEqual([
    [15, 6],
    [18, 18],
  ]);
});

test.each([
  [4, 6, []],
  [5, 6, ['weapon']],
  [6, 6, ['mobility']],
  [6, 5, []],
])('FC-16: a %i from infantry of FS %i breaks %j, and the tank still fires that round', (face, health, broken) => {
  const war = company([
    ['A', 'infantry', 'B2', { health }],
    ['XT', 'main-battle-tank', 'C2'],
  ]);
  expect(war.round([], { A: face }).target('XT')).toBe('A');
  expect(war.unit('XT')).toMatchObject({ health: 2, broken });
});

test('FC-17: Rapid Fire is doubled against a horde, before Defence', () => {
  const hit = (type) =>
    losses(
      company([
        ['V', 'light-vehicle', 'B2'],
        ['X', type, 'C2', { dugIn: true }],
      ]).round([], { V: 3 }),
      'V',
    );
  expect([hit('swarm'), hit('crowd')]).toEqual([[4], [1]]);
});

test('FC-18: Dig In counts at once, allows firing, and lasts until the unit moves', () => {
  const war = company([
    ['A', 'infantry', 'B2'],
    ['X', 'twin', 'C2'],
  ]);
  const round = war.round([['A', 'dig-in']], { X: 2 });
  expect([losses(round, 'X'), round.target('A')]).toEqual([[0, 0], 'X']);
  expect(losses(war.round([['A', 'hold']], { X: 2 }), 'X')).toEqual([0, 0]);
  expect(losses(war.round([['A', 'advance', 'B1']], { X: 2 }), 'X')).toEqual([2, 2]);
  expect(war.review(['A', 'dig-in', 'A1']).problems).toMatchObject([
    { rule: 'FC-18', readings: [{ type: 'advance' }, { type: 'hold' }] },
  ]);
});

test('FC-19: direct fire needs its own line, though a friend sees the target', () => {
  const war = company(
    [
      ['T', 'main-battle-tank', 'A2'],
      ['DOC', 'medic', 'D2'],
      ['X', 'crowd', 'C2'],
    ],
    { map: { terrain: { woods: ['B2'] } } },
  );
  expect([war.seenBy('blue'), war.round().attack('T')]).toEqual([['X'], undefined]);
});

test('FC-19: aircraft spot no ground units, and any weapon fires at them unless the switch is off', () => {
  const units = [
    ['F', 'fighter', 'B2'],
    ['X', 'infantry', 'C2'],
  ];
  const war = company(units);
  expect([war.seenBy('blue'), war.round().target('X')]).toEqual([[], 'F']);
  expect(
    company(units, { rules: { anyFiresAtAircraft: false } })
      .round()
      .attack('X'),
  ).toBeUndefined();
});

test('FC-19: claws do not reach an aircraft overhead, though spines do', () => {
  const war = company([
    ['V', 'vtol', 'B2'],
    ['X', 'bug-brute', 'B2'],
  ]);
  expect(
    war
      .round()
      .all('attacked', 'X')
      .map(({ weapon }) => weapon),
  ).toEqual(['Spines']);
});

describe('odds agree with the resolver on every face', () => {
  const woods = { map: { terrain: { woods: ['C2'], hill: ['B2'] } } };
  const blade = { equipment: ['Melee Weapons'] };
  test.each([
    ['two weapons against a tank', ['twin'], ['hulk', { facing: 'W' }], {}, {}],
    ['two weapons from behind a tank', ['twin'], ['hulk', { facing: 'E' }], {}, {}],
    ['two weapons from a hill, on infantry dug in, in cover', ['twin'], ['infantry', { dugIn: true }], woods, {}],
    ['the same from behind', ['twin'], ['infantry', { dugIn: true, facing: 'E' }], woods, {}],
    ['two weapons on rushing infantry', ['twin'], ['crowd'], woods, { against: 'rush' }],
    ['two weapons on a rushing tank', ['twin'], ['hulk'], {}, { against: 'rush' }],
    ['Rapid Fire on a horde', ['light-vehicle'], ['swarm'], woods, {}],
    [
      'grenades from a weak squad',
      ['infantry', { health: 4, equipment: ['frag'] }],
      ['crowd'],
      woods,
      { weapon: 'frag' },
    ],
    [
      'a charge down from a hill, out of foxholes',
      ['infantry', { ...blade, dugIn: true }],
      ['infantry'],
      woods,
      { manner: 'charge' },
    ],
    ['a charge that is fired on first', ['infantry', blade], ['infantry', { dugIn: true }], {}, { manner: 'charge' }],
  ])('FC-10: %s', (_, [type, own], [theirs, state], scenario, query) => {
    const war = company(
      [
        ['A', type, 'B2', own],
        ['X', theirs, 'C2', state],
      ],
      scenario,
    );
    const { outcomes } = war.odds('A', 'X', query);
    const { against, weapon, manner } = query as Record<string, string>;
    const orders = [
      ...(against ? [['X', 'maneuver', { facing: 'W' }]] : []),
      ...(weapon ? [war.steps('A', ['use', { item: weapon }])] : []),
      ...(manner ? [['A', manner, { target: 'X' }]] : []),
    ];
    const faces = type === 'light-vehicle' ? [1, 2, 3, 4] : [1, 2, 3, 4, 5, 6];
    const tally = new Map();
    for (const [first, second] of faces.flatMap((a) => faces.map((b) => [a, b]))) {
      const again = company(
        [
          ['A', type, 'B2', own],
          ['X', theirs, 'C2', state],
        ],
        scenario,
      );
      again.round(orders, { A: [first, second], X: second });
      const lost = war.health('X') - again.health('X');
      tally.set(lost, (tally.get(lost) ?? 0) + 1 / faces.length / faces.length);
    }
    expect(outcomes.length).toBeGreaterThan(0);
    expect(outcomes).toEqual(
      [...tally].sort(([a], [b]) => a - b).map(([damage, p]) => ({ damage, p: expect.closeTo(p, 9) })),
    );
  });
});
