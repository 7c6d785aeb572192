import { expect, test } from 'vitest';
import { placeInWords, reasonInWords } from './phrases.ts';

test("a reason names a side as its players do, and leaves the sentence's own words alone", () => {
  const game = { sides: [{ id: 'left', name: 'Red patrol' }] };
  expect(reasonInWords(game, 'No unit of left is left.')).toBe('No unit of Red patrol is left.');
  expect(reasonInWords(game, 'left resigned.')).toBe('Red patrol resigned.');
  expect(reasonInWords(game, 'Neither side has a unit left.')).toBe('Neither side has a unit left.');
});

test('a place on an open table is in inches', () => {
  expect(placeInWords({ shape: 'none', columns: 24, rows: 16, size: 1 }, [7.62, 11])).toBe('7.6", 11"');
});
