import { expect, test } from 'vitest';
import { Game } from '../../kernel/index.ts';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import { ordersFrom, retype } from './unsent.ts';
import { optionsFor } from './options.ts';
import { readTyped } from './typed.ts';

const scenario = metaCampaign.readScenario({
  ruleset: 'meta-campaign',
  map: { columns: 8, rows: 8 },
  sides: [{ id: 'blue' }],
  units: [
    { id: 'ALPHA', side: 'blue', type: 'infantry', at: 'B2' },
    { id: 'TUSK', side: 'blue', type: 'main-battle-tank', at: 'B4' },
  ],
});
const view = Game.start(metaCampaign, scenario, { seed: 'draft' }).view('blue');
const BOTH = ['ALPHA', 'TUSK'];
const optionOf = (units, type) => optionsFor(view, units).find(({ kind }) => kind === type);
const toC3 = { type: 'advance', path: [[30, 30]] };

test('many units share a route as a group or apart, or keep their spacing in formation', () => {
  const routes = (manner) => ordersFrom(view, BOTH, toC3, manner).map(({ path, group }) => [path[0].join(), group]);
  expect(routes('group')).toEqual([
    ['30,30', 'Team ALPHA'],
    ['30,30', 'Team ALPHA'],
  ]);
  expect(routes('apart')).toEqual([
    ['30,30', undefined],
    ['30,30', undefined],
  ]);
  expect(routes('formation')).toEqual([
    ['30,18', undefined],
    ['30,42', undefined],
  ]);
});

test('an order that stays put is sent without the route that was plotted before it was picked', () => {
  const unsent = retype({ ...toC3, standing: true, group: 'Spear', facing: 'E' }, optionOf(['ALPHA'], 'dig-in'));
  expect(ordersFrom(view, ['ALPHA'], unsent, 'group')).toStrictEqual([{ unit: 'ALPHA', type: 'dig-in', facing: 'E' }]);
});

test('an order that only some of the units can take names those that cannot', () => {
  const digIn = optionOf(BOTH, 'dig-in');
  expect(digIn.refusal).toEqual({ rule: 'MC-27', reason: 'TUSK cannot take the Dig In order.' });
});

test.each([
  'advance to C3',
  'ALPHA advance C3',
  'Unit Callsign: ALPHA\nMovement: advance to C3',
  'Movement: advance to C3\nAction: none',
])('a player may type %j', (text) => {
  expect(readTyped(view, ['ALPHA'], text, {}).orders).toMatchObject([{ unit: 'ALPHA', ...toC3 }]);
});

test('a typed order for many units is given to each', () => {
  expect(readTyped(view, BOTH, 'advance to C3', {}).orders.map(({ unit }) => unit)).toEqual(BOTH);
});

test("an order typed under someone else's callsign is never taken as the player's own", () => {
  const { orders, problems } = readTyped(view, ['ALPHA'], 'TUSK advance C3', {});
  expect(orders).toEqual([]);
  expect(problems).toHaveLength(1);
});
