import { expect, test } from 'vitest';
import { copy } from '../../kernel/index.ts';
import { campaign } from '../../rulesets/meta-campaign/testing/table.ts';
import { forecastRound } from './index.ts';

const ambush = () =>
  campaign([
    ['A', 'infantry', 'B2', { battlegroup: 'North' }],
    ['B', 'infantry', 'J9', { battlegroup: 'South' }],
    ['X1', 'medic', 'C2'],
  ]);

test('the forecast agrees with the arithmetic, and leaves the position alone', () => {
  const { state } = ambush().game;
  const before = copy(state);
  const { units, totals } = forecastRound(state, { type: 'resolve', orders: [] }, 600);
  // A d6 against FS 4 destroys it half the time, and costs it (1 + 2 + 3 + 4 + 4 + 4) / 6 on average.
  expect(units.map(({ unit }) => unit)).toEqual(['X1']);
  expect(Math.abs(units[0].destroyed - 0.5)).toBeLessThan(0.06);
  expect(Math.abs(units[0].loss - 3)).toBeLessThan(0.15);
  expect(totals).toMatchObject([
    { side: 'blue', battlegroup: null, units: 2, loss: { mean: 0, low: 0, high: 0 } },
    { side: 'blue', battlegroup: 'North', units: 1 },
    { side: 'blue', battlegroup: 'South', units: 1 },
    { side: 'red', battlegroup: null, destroyed: { low: 0, high: 1 }, loss: { mean: units[0].loss, low: 1, high: 4 } },
  ]);
  expect(state).toEqual(before);
});

test("it follows the orders and the GM's overrules", () => {
  const { game, order } = ambush();
  const losses = (more) => forecastRound(game.state, { type: 'resolve', orders: [], ...more }, 20).units;
  expect(losses({ orders: [order(['A', 'maneuver', 'A2'])] })).toEqual([]);
  expect(losses({ overrules: { A: { roll: 2 } } })).toEqual([{ unit: 'X1', destroyed: 0, loss: 2 }]);
});
