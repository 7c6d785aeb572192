import { expect, test } from 'vitest';
import { whyTheyHold } from './holding.ts';

test('MC-5: a unit with an unsettled problem is not counted as having no order, nor is a passenger', () => {
  const review = { missing: ['A', 'B', 'C', 'D'], problems: [{ unit: 'B' }] };
  expect(
    whyTheyHold(review, new Map([['C', { problem: { reason: 'Where?' } }]]), { units: { D: { aboard: 'A' } } }),
  ).toEqual(['1 unit has no order, and will hold.', '2 units have an unsettled problem, and will hold.']);
});
