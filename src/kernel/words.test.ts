import { expect, test } from 'vitest';
import { compareIds, unknownWord } from './index.ts';

test('ids sort by code point, past the basic plane too', () => {
  expect(['b', '𝐀', 'A9', 'Ａ', 'A10', 'A', 'B'].sort(compareIds)).toEqual(['A', 'A10', 'A9', 'B', 'b', 'Ａ', '𝐀']);
});

test('an unknown word is answered with the nearest one, or else with the choices', () => {
  expect(unknownWord('side', 'rader', ['armco', 'raiders'])).toBe('There is no side "rader". Did you mean "raiders"?');
  expect(unknownWord('side', 'zzz', ['armco', 'raiders'])).toBe('There is no side "zzz". Use armco or raiders.');
});
