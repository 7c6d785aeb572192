import { expect, test } from 'vitest';
import { KEYED, verdictOn } from './testing/keyed.ts';

test.each(KEYED)('MC-48, MC-49, MC-51: the posts in $name agree with their key', ({ campaign, lines }) => {
  const misread = lines.filter((line) => verdictOn(campaign, line) !== (line.startsWith('~ ') ? 'short' : 'right'));
  expect(misread).toEqual([]);
});
