import { expect, test } from 'vitest';
import { fillLine } from '../../../kernel/index.ts';
import {
  asksTheGm,
  bundledData,
  campaignFile,
  describeOrder,
  kindOfOrder,
  metaCampaign,
  speedLines,
  withSteps,
} from '../index.ts';
import { company } from '../testing/company.ts';
import { campaign } from '../testing/table.ts';

const convoy = (more = []) => company([['MULE', 'logistics', 'A2'], ['ALPHA', 'infantry', 'A2'], ...more]);
const planOf = (review, unit) => review.plans.find((plan) => plan.unit === unit);
const told = (war, { readings }) => readings.map((order) => describeOrder(war.game.state, order));

test('FC-1: a tile costs 1 Speed and an action 0.5, and the plan shows each', () => {
  const war = convoy();
  const plan = planOf(war.review(war.steps('MULE', 'load ALPHA', 'move C2', 'unload ALPHA')), 'MULE');
  expect(plan).toMatchObject({ type: 'advance', tile: 'C2', speed: { has: 3, spent: 3 } });
  expect(plan.steps).toMatchObject([
    { action: 'load', target: 'ALPHA', tile: 'A2', cost: 0.5 },
    { action: 'move', target: null, tile: 'C2', cost: 2 },
    { action: 'unload', target: 'ALPHA', tile: 'C2', cost: 0.5 },
  ]);
  expect(describeOrder(war.game.state, plan.order)).toBe('Advance: load ALPHA, move to C2, unload ALPHA');
  expect(speedLines(war.game.state, plan).at(-1)).toBe('Speed spent: 3 of 3 (FC-2)');
});

test('FC-1: actions that cost more than the Speed, or two primary ones, are a problem with readings', () => {
  const war = company([
    ['ENG', 'engineer', 'B2'],
    ['GUN', 'artillery', 'A1', { deployed: true }],
  ]);
  const wire = ['construct', { structure: 'wire' }];
  const { problems } = war.review(war.steps('ENG', wire, wire, wire), war.steps('GUN', 'bombard B2', 'bombard C2'));
  expect(problems.map(({ rule, reason }) => [rule, reason])).toEqual([
    ['FC-1', "ENG's actions cost 1.5 Speed, and it has 1."],
    ['FC-1', 'GUN has one primary action a round, and gives Bombard and Bombard.'],
  ]);
  expect(told(war, problems[1])).toEqual(['Hold: bombard B2', 'Hold: bombard C2']);
});

test('FC-1: a primary action takes the place of the attack', () => {
  const war = company(
    [
      ['A', 'infantry', 'B2'],
      ['X', 'crowd', 'C2'],
    ],
    { structures: [{ kind: 'sandbags', at: 'B2' }] },
  );
  expect(war.round([war.steps('A', 'entrench')], { A: 6 }).attack('A')).toBeUndefined();
});

test('FC-2: actions are paid first, the path is cut, and the last action is done where it ends', () => {
  const war = convoy();
  const round = war.round([war.steps('MULE', 'load ALPHA', 'move D2', 'unload ALPHA')]);
  expect([war.tile('MULE'), war.tile('ALPHA')]).toEqual(['C2', 'C2']);
  expect(round.ordered('MULE').warnings[0].reason).toMatch(
    /^D2 is too far for MULE's Speed of 3, of which actions take 1: it stops in C2/,
  );
});

test('FC-2: an action past a halt is not done', () => {
  const war = convoy([['X', 'crowd', 'B2']]);
  const round = war.round([war.steps('MULE', 'load ALPHA', 'move C2', 'unload ALPHA')]);
  expect(war.unit('ALPHA').aboard).toBe('MULE');
  expect(round.failure('MULE')).toBe('MULE did not unload ALPHA: it was halted before it got there.');
});

test('FC-2: an action reaches where the other starts or ends, and one out of reach is warned of and not done', () => {
  const units = [
    ['ENG', 'engineer', 'B2'],
    ['T', 'main-battle-tank', 'C2', { health: 1 }],
  ];
  const war = company(units);
  war.round([war.steps('ENG', 'repair T'), ['T', 'advance', 'E2']]);
  expect(war.health('T')).toBe(2);
  const round = war.round([war.steps('ENG', 'repair T')]);
  expect(round.ordered('ENG').warnings).toMatchObject([{ rule: 'FC-2' }]);
  expect([war.health('T'), war.unit('ENG').supply]).toEqual([2, 3]);
});

test('FC-9: Assault and Defensive Fire are problems that offer the nearest order', () => {
  const war = company([
    ['A', 'infantry', 'B2'],
    ['GUN', 'artillery', 'A1'],
  ]);
  const { problems } = war.review(['A', 'assault', 'C2'], ['GUN', 'defensive-fire', 'C2']);
  expect(problems.map(({ rule }) => rule)).toEqual(['FC-9', 'FC-9']);
  expect(problems.map((problem) => told(war, problem))).toEqual([['Advance to C2'], ['Hold: set up, bombard C2']]);
});

test('FC-9: Skirmish is Evasive, Air Strike an Advance over the target, and an order of one action is a step', () => {
  const war = company([
    ['DOC', 'medic', 'B2'],
    ['GUN', 'artillery', 'A1', { deployed: true }],
    ['HAWK', 'bomber', 'A5'],
    ['X', 'crowd', 'D2'],
    ['ZIP', 'light-vehicle', 'A3'],
  ]);
  const { plans } = war.review(
    ['DOC', 'aid', 'B1', { target: 'GUN' }],
    ['GUN', 'bombard', 'D2'],
    ['HAWK', 'air-strike', { target: 'X' }],
    ['ZIP', 'skirmish', 'D3'],
  );
  expect(plans.map(({ order }) => describeOrder(war.game.state, order))).toEqual([
    'Advance: move to B1, heal GUN',
    'Hold: bombard D2',
    'Advance to D2, attacking X',
    'Evasive to D3',
  ]);
});

test("FC-9: the wiki's edition refuses steps and V5's order types, and its data names no edition", () => {
  const war = campaign([
    ['A', 'light-vehicle', 'B2'],
    ['B', 'infantry', 'B2'],
  ]);
  const { problems } = war.review(['A', 'evasive', 'E2'], ['B', 'hold', { steps: [{ action: 'dig-in' }] }]);
  expect(problems.map(({ rule }) => rule)).toEqual(['FC-9', 'FC-9']);
  expect(Object.keys(war.game.state.data)).toEqual(['rules', 'types', 'upgrades', 'structureKinds', 'terrain']);
});

test("FC-33: a form's Ending Coords that name the unit's own hex are no move", () => {
  const war = company([['A', 'infantry', [14, 14]]]);
  war.round([war.steps('A', 'move B2', 'dig-in')]);
  expect(war.unit('A')).toMatchObject({ at: [14, 14], dugIn: true });
});

test('FC-34: boarding is a special action, which costs half a point of Speed and waits for the GM', () => {
  const { plans } = company([['A', 'infantry', 'B2']]).review(['A', 'special', { text: 'Board the freighter' }]);
  expect(plans).toMatchObject([{ order: { text: 'Board the freighter' }, steps: [{ action: 'special', cost: 0.5 }] }]);
  expect(asksTheGm(plans[0].order)).toBe(true);
});

test('FC-39: the fourteen types are published, and Bugs and pirates are not', () => {
  const types = Object.entries(bundledData('v5').types);
  expect(types.filter(([, { published }]) => published)).toHaveLength(14);
  expect(types.filter(([, { published }]) => !published).every(([id]) => /^(bug|pirate)-/.test(id))).toBe(true);
});

test("MC-15: one who joins shares a leader's moves and not its actions", () => {
  const war = company([
    ['ENG', 'engineer', 'B2'],
    ['A', 'infantry', 'B2'],
  ]);
  war.round([war.steps('ENG', 'move C2', ['construct', { structure: 'wire' }]), ['A', 'join', { with: 'ENG' }]]);
  expect([war.at('ENG'), war.at('A')]).toEqual([
    [24, 18],
    [24, 18],
  ]);
});

test('MC-5: a standing order carries its move over, and its actions are done once', () => {
  const war = convoy();
  war.round([['MULE', 'advance', { standing: true, steps: ['load ALPHA', 'move F2'].map(war.step) }]]);
  expect(war.round().ordered('MULE').plan.steps).toMatchObject([{ action: 'move', tile: 'F2' }]);
  expect(war.tile('MULE')).toBe('F2');
});

test('the prompt offers order types and actions, with costs and reasons', () => {
  const war = company([
    ['GUN', 'artillery', 'A1'],
    ['A', 'infantry', 'B2', { equipment: ['smoke'] }],
  ]);
  const { actions } = metaCampaign.prompt(war.game.view('blue'), 'blue');
  const offer = (unit, kind) => actions.find((action) => action.unit === unit && action.kind === kind);
  expect(offer('GUN', 'set-up')).toMatchObject({ line: 'GUN set up', step: { cost: 0.5, primary: false } });
  expect(offer('GUN', 'bombard')).toMatchObject({ step: { cost: 0, primary: true }, unavailable: { rule: 'FC-23' } });
  expect(offer('A', 'maneuver')).toMatchObject({ label: 'Rush', blanks: [{ budget: 24 }] });
  expect(fillLine(offer('A', 'use'), { at: 'C2' })).toBe('A use Smoke Grenades at C2');
  expect(offer('A', 'assault')).toBeUndefined();
});

test('a position in the middle of a fight is written as a scenario, and read back the same', () => {
  const war = company([
    ['AXE', 'infantry', 'B2', { equipment: ['Melee Weapons', 'Lucky Spoon'] }],
    ['B', 'infantry', 'B5', { equipment: ['smoke'] }],
    ['GHOST', 'ghost', 'N9'],
    ['GUN', 'artillery', 'A1', { deployed: true }],
    ['X', 'crowd', 'C2'],
  ]);
  war.round([['AXE', 'charge', { target: 'X' }], war.steps('B', ['use C5', { item: 'smoke' }]), ['GHOST', 'stealth']]);
  const { units, zones, stealth, data } = war.game.state;
  expect(metaCampaign.readScenario(campaignFile(war.game.state)).position).toMatchObject({
    units,
    zones,
    stealth,
    data,
  });
  expect(metaCampaign.units(war.game.state)).toMatchObject([
    { equipment: ['Melee Weapons', 'Lucky Spoon'], brawl: ['X'] },
    { spent: { 'Smoke Grenades': 1 } },
    { equipment: [], supply: 0, broken: [] },
    { deployed: true, supply: 2 },
    { brawl: ['AXE'] },
  ]);
});

test('FC-1: steps make an order a Hold or an Advance, and leave a Rush a Rush', () => {
  const war = convoy();
  const nameOf = (type, ...steps) =>
    kindOfOrder(war.game.state, withSteps({ unit: 'MULE', type }, steps.map(war.step)).type).name;
  expect([nameOf('advance', 'load'), nameOf('hold', 'move B2'), nameOf('maneuver', 'move B2')]).toEqual([
    'Hold',
    'Advance',
    'Rush',
  ]);
});
