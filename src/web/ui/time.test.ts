import { expect, test } from 'vitest';
import { timeFrom } from './time.ts';

const december = (day, hour) => new Date(2026, 11, day, hour);

test.each([
  [december(25, 5), december(28, 20), 'in 3 days'],
  [december(25, 23), december(28, 1), 'in 3 days'],
  [december(28, 20), december(25, 5), '3 days ago'],
  [december(25, 5), december(26, 20), 'in 39 hours'],
])('from %s, %s is %s', (now, time, words) => {
  expect(timeFrom(now.getTime(), time.toISOString())).toBe(words);
});
