import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitMessage } from '../../campaign/dispatch/index.ts';
import { oneMessage } from './text.ts';

test('any text is split into messages that fit, with nothing lost and no character cut', () => {
  const piece = fc.constantFrom('word', ' ', '\n', '\n\n', '## Heading\n', '🙂', '\\*', '\\\\', 'x'.repeat(70));
  const bare = (text) => text.replace(/\s/g, '');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 200, size: 'max' }), (pieces) => {
      const parts = splitMessage(pieces.join(''), 50);
      expect(parts.every((part) => part.length > 0 && part.length <= 50 && part.isWellFormed())).toBe(true);
      expect(bare(parts.join(''))).toBe(bare(pieces.join('')));
    }),
    { seed: 1 },
  );
});

test('a heading goes with what follows it', () => {
  expect(splitMessage('one two three\n## Next\nfour five six', 25)).toEqual([
    'one two three',
    '## Next\nfour five six',
  ]);
});

test('an answer that is too long for one message says so', () => {
  const answer = oneMessage('a line\n'.repeat(400));
  expect(answer.length).toBeLessThanOrEqual(2000);
  expect(answer).toMatch(/a line\n-# There is more/);
});
