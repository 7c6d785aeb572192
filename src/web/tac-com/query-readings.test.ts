import { expect, test } from 'vitest';
import { campaign } from '../../rulesets/meta-campaign/testing/table.ts';
import { readingsFor } from './query-readings.ts';

const { game } = campaign([['ALPHA', 'infantry', 'B2']]);
const view = game.view(game.state.units.ALPHA.side);
const toC3 = { unit: 'ALPHA', type: 'advance', path: [[30, 30]] };

test.each([
  'advance to C3',
  'WOMBAT advance C3',
  '**Unit Callsign:** Wombats\nOrder Type: Advance\nEnding Coords: C3',
  'Order Type: Advance\nEnding Coords: C3',
])('the query %j, given to a unit, is its order', (text) => {
  expect(readingsFor(view, { text, readings: [] }, 'ALPHA', {})).toEqual([toC3]);
});

test("another unit's readings are offered only where they are legal for this one", () => {
  const readings = [toC3, { type: 'bombard', at: [30, 30] }].map((order) => ({ ...order, unit: 'GUN' }));
  expect(readingsFor(view, { text: '', readings }, 'ALPHA', {})).toEqual([toC3]);
});
