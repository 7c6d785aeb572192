import { expect, test } from 'vitest';
import { batchNames, loadBatch, verdictOf } from './testing/batches.ts';

test.each(batchNames().filter((name) => !name.startsWith('fresh')))(
  'MC-49, FC-33: every post of %s agrees with its key',
  (name) => {
    const { campaign, cases } = loadBatch(name);
    expect(cases.length).toBeGreaterThan(0);
    expect(cases.filter((entry) => verdictOf(campaign, entry) !== 'right').map(({ id }) => id)).toEqual([]);
  },
);
