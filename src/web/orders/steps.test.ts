import { expect, test } from 'vitest';
import { footingOf, reviewFew } from '../../rulesets/meta-campaign/index.ts';
import { company } from '../../rulesets/meta-campaign/testing/company.ts';
import { unsentOf, extended, finishedPart, ordersFrom, retype, stillNeeds } from './unsent.ts';
import { guideMarks } from '../../campaign/report/guide-marks.ts';
import { offersTaken, optionsFor, stepOptionsFor } from './options.ts';
import { stepFrom } from './steps.ts';

const war = company([
  ['A', 'infantry', 'B2', { equipment: ['Melee Weapons', 'Smoke Grenades'] }],
  ['B', 'infantry', 'B4'],
  ['MULE', 'logistics', 'B2'],
  ['GUN', 'artillery', 'A1'],
  ['X', 'hulk', 'D2', { facing: 'E' }],
]);
const view = war.game.view('blue');
const [C2, C3] = [
  [30, 18],
  [30, 30],
];
const offered = (units, before, kind) => stepOptionsFor(view, units, before).find((offer) => offer.kind === kind);
const option = (unit, type) => optionsFor(view, [unit]).find(({ kind }) => kind === type);

test('an action is on offer once the steps before it allow it', () => {
  expect(offered(['GUN'], [], 'bombard').refusal).toMatchObject({ rule: 'FC-23' });
  expect(offered(['GUN'], [{ action: 'set-up' }], 'bombard').refusal).toBeNull();
  expect(offered(['MULE'], [], 'unload').refusal).not.toBeNull();
  expect(stepFrom(offered(['MULE'], [war.step('load A')], 'unload'))).toEqual({ action: 'unload', target: 'A' });
  expect(offered(['A', 'MULE'], [], 'dig-in').refusal.reason).toBe('MULE cannot take the Dig In order.');
});

test('a tap lengthens the last move, starts one after an action, and makes a Hold an Advance', () => {
  const setting = { view, options: optionsFor(view, ['MULE']), step: null };
  const loaded = { type: 'hold', steps: [war.step('load A')] };
  expect(extended(setting, extended(setting, loaded, [C2]), [C3])).toMatchObject({
    type: 'advance',
    steps: [{ action: 'load' }, { action: 'move', path: [C2, C3] }],
  });
});

test('picking Hold keeps the actions and drops the moves', () => {
  const unsent = { type: 'advance', steps: [war.step('move C2'), war.step('dig-in')] };
  expect(retype(unsent, option('A', 'hold')).steps).toEqual([{ action: 'dig-in' }]);
});

test('an unfinished step keeps the order from being sent, and the rest is still drawn', () => {
  const unsent = { type: 'hold', steps: [{ action: 'set-up' }, { action: 'bombard' }] };
  expect(stillNeeds(view, ['GUN'], unsent)).toMatch(/^Step 2: /);
  expect(ordersFrom(view, ['GUN'], unsent, 'group')).toEqual([]);
  expect(finishedPart(view, ['GUN'], unsent).steps).toEqual([{ action: 'set-up' }]);
});

test('in formation each unit’s moves keep its place', () => {
  const orders = ordersFrom(view, ['A', 'B'], { type: 'advance', steps: [war.step('move C3')] }, 'formation');
  expect(orders.map(({ steps }) => steps[0].path)).toEqual([[C2], [[30, 42]]]);
});

test.each([
  { unit: 'A', type: 'dig-in', facing: 'E' },
  { unit: 'A', type: 'maneuver', path: [C3], rp: 'Go!' },
  { unit: 'A', type: 'charge', target: 'X' },
  { unit: 'A', type: 'special', text: 'Search the wreck' },
  { unit: 'MULE', type: 'advance', steps: ['load A', 'move C2', 'unload A'].map(war.step) },
])('an order that is put in the form and sent again is the same order: %j', (order) => {
  const [{ order: accepted }] = reviewFew(view, [order]).plans;
  for (const given of [order, accepted]) {
    const again = ordersFrom(view, [order.unit], unsentOf(view, given), 'group');
    expect(reviewFew(view, again).plans[0].order).toEqual(accepted);
  }
});

test('an item that was posted by a short name is found among the offers, even in an order with a problem', () => {
  const { steps } = unsentOf(view, { unit: 'A', type: 'hold', steps: [war.step(['use H8', { item: 'smoke' }])] });
  expect(offersTaken(view, ['A'], steps)).toMatchObject([{ label: 'Use Smoke Grenades' }]);
});

test('FC-13: the map shows the rear that a unit ends with, and the enemy’s', () => {
  const { plans } = reviewFew(view, [{ unit: 'A', type: 'advance', path: [C2], facing: 'N' }]);
  const arcs = guideMarks(view, ['A'], plans, { moving: 'advance' }).filter(({ arc }) => arc);
  expect(arcs).toMatchObject([
    { style: 'flank', at: [42, 18], arc: { towards: 'W', degrees: 60 } },
    { style: 'rear', at: C2, arc: { towards: 'S', degrees: 60 } },
  ]);
  expect(footingOf(view, view.units.A, plans[0])).toMatchObject({ flanks: ['X'], flankedBy: [] });
});
