import { expect, test } from 'vitest';
import { asksTheGm, equipmentFaults, itemsCalled, metaCampaign, profileOf, reqOf, usesLeft } from '../index.ts';
import { company } from '../testing/company.ts';

const use = (item, at = undefined) => ['use', { item, at }];

test('FC-32: items go by the names that players type, and an unknown one is a note whose use is for the GM', () => {
  const equipment = ['flak vest', 'Grenades - Smoke (1/1)', 'Lucky Spoon'];
  const war = company([
    ['A', 'infantry', 'B2', { equipment }],
    ['T', 'ifv', 'B2', { equipment: ['smoke'] }],
  ]);
  expect([war.unit('A').equipment, war.unit('T').equipment]).toEqual([
    ['Flack Vests', 'Smoke Grenades', 'Lucky Spoon'],
    ['Smoke Launcher'],
  ]);
  expect(metaCampaign.units(war.game.state)[0].notes).toEqual([
    'Flack Vests',
    'Smoke Grenades 1/1',
    '2 Req',
    'Lucky Spoon is kept as a note',
  ]);
  const [{ order }] = war.review(war.steps('A', use('Lucky Spoon'))).plans;
  expect([asksTheGm(order), order.text]).toEqual([true, 'Use Lucky Spoon']);
  expect(war.review(war.steps('A', use('LAW'))).problems[0].reason).toBe('A has no Lightweight Anti-armor Weapon.');
});

test('FC-32: stat, when and needs: vests help only the unarmoured, and an upgrade only what it upgrades', () => {
  const { state } = company([]).game;
  const fitted = (type, ...equipment) => profileOf(state, { type, upgrades: [], equipment });
  expect([fitted('infantry', 'flak', 'flak').armour, fitted('ifv', 'flak').armour]).toEqual([1, 2]);
  expect([fitted('infantry', 'AMR').ap, fitted('infantry', 'AMR', 'Sniper Rifles')]).toMatchObject([
    0,
    { ap: 1, range: 2 },
  ]);
});

test('FC-32: timed: stims give Speed for two rounds, and LAWs add up in one attack and are kept if there is none', () => {
  const war = company([
    ['A', 'infantry', 'A1', { equipment: ['stims'] }],
    ['B', 'infantry', 'A9', { equipment: ['LAW'] }],
    ['X', 'hulk', 'C9'],
  ]);
  const laws = war.steps('B', use('LAW'), use('LAW'));
  war.round([war.steps('A', use('stims'), 'move N1'), laws]);
  expect([war.at('A'), war.unit('B').spent]).toEqual([[24, 6], undefined]);
  expect(war.round([['A', 'advance', 'N1'], laws, ['X', 'advance', 'B9']], { B: 2 }).attack('B')).toMatchObject({
    loss: 1,
    working: { ap: 2 },
  });
  expect(war.review(laws).problems[0].reason).toBe('B has no Lightweight Anti-armor Weapon left.');
  war.round([['A', 'advance', 'N1']]);
  expect(war.at('A')).toEqual([60, 6]);
});

test('FC-38: smoke blocks sight across it for two rounds, and does not say whose it is', () => {
  const war = company([
    ['A', 'infantry', 'B2', { equipment: ['smoke'] }],
    ['XT', 'main-battle-tank', 'D2'],
  ]);
  const fired = (orders = []) => war.round(orders).attack('XT') !== undefined;
  expect(fired([war.steps('A', use('smoke', 'C2'))])).toBe(false);
  expect(war.game.view('red').zones).toEqual([
    { label: 'Smoke', at: [30, 18], radius: 0, until: 2, blocksSight: true },
  ]);
  expect([fired(), fired()]).toEqual([false, true]);
});

test('FC-38: mines are not seen, and attack the first enemy to come near, once', () => {
  const war = company([
    ['ENG', 'engineer', 'B2', { equipment: ['Mines'] }],
    ['X', 'crowd', 'D2'],
  ]);
  war.round([war.steps('ENG', use('mines', 'C2'))]);
  expect(war.game.view('red').structures).toEqual({});
  expect(war.round([['X', 'advance', 'C2']]).all('attacked')).toMatchObject([
    { hazard: true, weapon: 'Mines', loss: 3 },
  ]);
  expect(war.round().all('attacked')).toEqual([]);
});

test("FC-32: reveal gives sight from afar, is its side's secret, and then cools down", () => {
  const war = company([
    ['A', 'infantry', 'A2', { equipment: ['K-9 Scouts'] }],
    ['X', 'crowd', 'G2'],
  ]);
  const order = war.steps('A', use('dogs', 'D2'));
  war.round([order]);
  expect([war.seenBy('blue'), war.game.view('red').zones]).toEqual([['X'], undefined]);
  expect(war.review(order).problems[0].reason).toBe("A's K-9 Scouts is not ready until round 6.");
});

test('FC-38: a GM adds an item in play, and a note of that name begins to work; too many for its slots is noted', () => {
  const war = company([
    ['A', 'medic', 'B2', { equipment: ['Fire Pot', 'frag', 'frag'] }],
    ['X', 'crowd', 'C2'],
  ]);
  const item = { name: 'Fire Pot', slot: 'secondary', area: { range: 1, rounds: 2, damage: 'd4' } };
  war.gm({ type: 'change-rules', changes: { equipment: { 'fire-pot': item } } });
  war.round([war.steps('A', use('fire pot', 'C2'))], { '*': 3 });
  war.round([], { '*': 2 });
  war.round([], { '*': 4 });
  expect(war.health('X')).toBe(45);
  expect(metaCampaign.units(war.game.state)[0].notes).toContain('3 items in 2 secondary slots');
});

test('FC-32: every bundled item answers to its own name and says where it is from, and copies add up', () => {
  const war = company([['T', 'ifv', 'B2', { equipment: ['AP Ammo', 'AP Ammo', 'AMR'] }]]);
  const { state } = war.game;
  for (const item of Object.values(state.data.equipment)) {
    expect(itemsCalled(state, item.name)[0]).toMatchObject({
      ...item,
      source: expect.stringContaining('older sheets'),
    });
  }
  const unit = war.unit('T');
  expect([reqOf(state, unit), usesLeft(unit, profileOf(state, unit).items[0])]).toEqual([3, 6]);
  expect(equipmentFaults(state, unit, 'vehicle')).toEqual(['Anti-Material Rifles does nothing without Sniper Rifles']);
});

test('FC-32: an item that its own step spends is not spent again by an attack in the same round', () => {
  const war = company([
    ['A', 'infantry', 'B2', { equipment: ['Mines'] }],
    ['X', 'crowd', 'C2'],
  ]);
  war.round([war.steps('A', ['use', { item: 'Mines' }])]);
  expect(war.game.state.units.X.health).toBeLessThan(50);
  expect(war.game.state.units.A.spent).toEqual({ Mines: 1 });
});
