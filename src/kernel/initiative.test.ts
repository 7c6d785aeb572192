import { expect, test } from 'vitest';
import { diceFrom, rollInitiative, Stream } from './index.ts';

test('a roll for initiative that can only tie ends, and goes to the first side', () => {
  expect(rollInitiative(diceFrom(new Stream('ties')), ['allies', 'axis'], 3, () => 0).winner).toBe('allies');
});
