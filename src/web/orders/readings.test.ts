import { expect, test } from 'vitest';
import { reviewOrders } from '../../rulesets/meta-campaign/index.ts';
import { campaign } from '../../rulesets/meta-campaign/testing/table.ts';
import { waysToSettle } from './readings.ts';

const { state } = campaign([['A', 'artillery', 'A1']]).game;

test('MC-49: a gun that is out of range can be settled with Hold', () => {
  const [problem] = reviewOrders(state, [{ unit: 'A', type: 'bombard', at: [90, 90] }]).problems;
  expect(waysToSettle(state, problem)).toEqual([{ unit: 'A', type: 'hold' }]);
});

test('a problem keeps its own readings, and one with no known unit gains none', () => {
  const readings = [{ unit: 'A', type: 'advance', path: [[18, 6]] }];
  expect(waysToSettle(state, { unit: 'A', readings })).toEqual(readings);
  expect(waysToSettle(state, { unit: null })).toEqual([]);
  expect(waysToSettle(state, { unit: 'NOBODY' })).toEqual([]);
});
