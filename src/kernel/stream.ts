import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { must } from './errors.ts';

const BLOCK = 64;
const LONG_RUN = 16 * BLOCK;
const WORDS = 0x1_0000_0000;
const NONCE = new Uint8Array(12);
const NOTHING = new Uint8Array(0);
const NO_WORDS = new DataView(NOTHING.buffer);

/** Unbiased random numbers: the ChaCha20 keystream under the SHA-256 of a name. The same name gives the same numbers. */
export class Stream {
  readonly #name: string;
  /** Worked out with the first number, since some streams are never drawn on. */
  #key: Uint8Array | undefined;
  #bytes = NOTHING;
  #buffer = NO_WORDS;
  #offset = 0;
  #blocksUsed = 0;

  constructor(name: string) {
    this.#name = name;
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    for (;;) {
      if (this.#offset === this.#bytes.length) this.#refill();
      const word = this.#buffer.getUint32(this.#offset, true);
      this.#offset += 4;
      // Dividing is much quicker than `%` on numbers this large.
      const multiple = Math.floor(word / count) * count;
      // Words past the last whole multiple of `count` would favour the low numbers.
      if (multiple + count <= WORDS) return word - multiple;
    }
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return this.below(WORDS) / WORDS;
  }

  pick<Item>(items: readonly Item[]): Item {
    return must(items.length > 0 ? items[this.below(items.length)] : null, 'something to pick from');
  }

  /** Most streams give one die and a playout's gives hundreds, so one block comes first and then long runs. */
  #refill(): void {
    const size = this.#blocksUsed === 0 ? BLOCK : LONG_RUN;
    if (size !== this.#bytes.length) {
      this.#bytes = new Uint8Array(size);
      this.#buffer = new DataView(this.#bytes.buffer);
    }
    this.#key ??= sha256(utf8ToBytes(this.#name));
    chacha20(this.#key, NONCE, this.#bytes.fill(0), this.#bytes, this.#blocksUsed);
    this.#blocksUsed += size / BLOCK;
    this.#offset = 0;
  }
}
