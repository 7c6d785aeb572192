import { createCipheriv, createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { CommittedDice } from './committed-dice.ts';
import { EnteredDice, rollInitiative, Stream } from './index.ts';

const entered = (rolls, cards = []) => new CommittedDice((who) => who, new EnteredDice({ rolls, cards }));
const times = (count, work) => Array.from({ length: count }, work);

test("a stream is the ChaCha20 keystream under its name's SHA-256, as OpenSSL has it", () => {
  const key = createHash('sha256').update('a name').digest();
  const bytes = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(20_000));
  const stream = new Stream('a name');
  expect(times(5000, () => stream.below(2 ** 32))).toEqual(times(5000, (_, word) => bytes.readUInt32LE(word * 4)));
});

test('it does not favour low numbers, even where plain remainders would double them', () => {
  const stream = new Stream('fair');
  const low = times(30_000, () => stream.below(3 * 2 ** 30)).filter((value) => value < 2 ** 30);
  expect(low.length / 30_000).toBeCloseTo(1 / 3, 1);
});

test('entered faces show in turn, the last repeats, and one too high is the top face', () => {
  const dice = entered({ A: [4, 9, 2] });
  expect(times(5, () => dice.roll(6, 'A'))).toEqual([4, 6, 2, 2, 2]);
});

test('each other unit goes through * by itself, and a side never does', () => {
  const dice = entered({ '*': [1, 2], A: [5] });
  expect(['B', 'C', 'B', 'A'].map((unit) => dice.roll(6, unit))).toEqual([1, 1, 2, 5]);
  expect(new Set(times(60, () => dice.rollForSide(6, 'axis'))).size).toBe(6);
});

test('entered cards top the deck', () => {
  const dice = entered({}, ['2H', 'AS']);
  expect([dice.draw(['AS', 'AC', '2H']), dice.draw(['AS', 'AC']), dice.draw(['AC'])]).toEqual(['2H', 'AS', 'AC']);
});

test('initiative is rolled again on a tie, and a tie that would repeat for ever goes to the first side', () => {
  const winner = (rolls) => rollInitiative(entered(rolls), ['a', 'b'], 2, (face) => face).winner;
  expect(winner({ a: [3], b: [3, 3, 4] })).toBe('b');
  expect(winner({ a: [3], b: [3] })).toBe('a');
});
