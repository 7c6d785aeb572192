import { expect, test } from 'vitest';
import { Whim } from './whim.ts';

/** Fair dice stay under this 999 times in 1,000, with 36 outcomes. */
const CHI_SQUARED = 66.6;
const PAIRS = 36_000;

function misfit(pair) {
  const counts = new Array(36).fill(0);
  for (let index = 0; index < PAIRS; index++) counts[pair(index)]++;
  return counts.reduce((sum, count) => sum + (count - PAIRS / 36) ** 2 / (PAIRS / 36), 0);
}

test('a die says nothing of the next, nor of the same die in the next game', () => {
  const whim = new Whim('one game');
  expect(misfit(() => 6 * whim.below(6) + whim.below(6))).toBeLessThan(CHI_SQUARED);
  const firstDie = (game) => new Whim(`seed game ${game} dice`).below(6);
  expect(misfit((index) => 6 * firstDie(2 * index) + firstDie(2 * index + 1))).toBeLessThan(CHI_SQUARED);
});
