import { Stream } from '../kernel/index.ts';

const WORDS = 0x1_0000_0000;

/** Scrambles two 32-bit numbers into one. */
export function mix(a: number, b: number): number {
  let word = a ^ Math.imul(b + 1, 0x9e3779b9);
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

export function hash(seed: number, name: string): number {
  let word = seed;
  for (let index = 0; index < name.length; index++) word = mix(word, name.charCodeAt(index));
  return word;
}

/** A scrambled word as a whole number from 0 up to, but not including, `count`. */
export const scaled = (word: number, count: number) => Math.floor(((word >>> 0) / WORDS) * count);

/** The chance in simulated games. It is far quicker than a cipher, but can be foreseen, so it is never for a person's dice. */
export class Whim extends Stream {
  readonly #seed: number;
  #drawn = 0;

  constructor(name: string) {
    super('');
    this.#seed = hash(0, name);
  }

  override below(count: number): number {
    return scaled(mix(this.#seed, this.#drawn++), count);
  }
}
