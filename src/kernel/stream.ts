import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { must } from './errors.ts';

const BLOCK = 64;
const LARGEST_BUFFER = 64 * BLOCK;
const WORDS = 0x1_0000_0000;
const NONCE = new Uint8Array(12);

/** Unbiased random numbers: the ChaCha20 keystream under the SHA-256 of a name. The same name gives the same numbers. */
export class Stream {
  readonly #key: Uint8Array;
  #buffer = new DataView<ArrayBufferLike>(new ArrayBuffer(0));
  #offset = 0;
  #blocksUsed = 0;

  constructor(name: string) {
    this.#key = sha256(utf8ToBytes(name));
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    for (;;) {
      if (this.#offset === this.#buffer.byteLength) this.#refill();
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

  /** Most streams give one die and a playout's gives millions, so the buffer starts at one block and doubles. */
  #refill(): void {
    const size = Math.min(LARGEST_BUFFER, Math.max(BLOCK, this.#buffer.byteLength * 2));
    const bytes = new Uint8Array(size);
    chacha20(this.#key, NONCE, bytes, bytes, this.#blocksUsed);
    this.#blocksUsed += size / BLOCK;
    this.#buffer = new DataView(bytes.buffer);
    this.#offset = 0;
  }
}
