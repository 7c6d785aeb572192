import { withoutComment } from '../kernel/phrases.ts';

/** Brackets, arrows and punctuation only part one word from the next. */
const GAP = /(?:->|[ ,;:[\]()>→])*/y;
const WORD = /\d{1,3}:\d+|(?:(?!->)[^ ,;:[\]()>→])+/y;
const WORD_END = /$|->|[ ,;:[\]()>→]/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** A line of short notation, read from the left in any letter case. A method that finds nothing takes nothing. */
export class Words {
  readonly #text: string;
  /** How much has been taken. Set it back to try another reading. */
  taken = 0;

  constructor(line: string) {
    this.#text = withoutComment(line);
  }

  get #start(): number {
    return this.taken + (matchAt(GAP, this.#text, this.taken)?.[0].length ?? 0);
  }

  get done(): boolean {
    return this.#start >= this.#text.length;
  }

  /** The next word as it was typed, or nothing at the end. */
  peek(): string {
    return matchAt(WORD, this.#text, this.#start)?.[0] ?? '';
  }

  /** Takes the longest of some names that comes next. A name may be several words. */
  take<Name extends string>(names: Iterable<Name>): Name | undefined {
    const start = this.#start;
    let found: Name | undefined;
    let end = start;
    for (const name of names) {
      const wanted = name.replace(/ +/g, ' ').trim();
      const stop = start + wanted.length;
      if (stop <= end || this.#text.slice(start, stop).toLowerCase() !== wanted.toLowerCase()) continue;
      if (matchAt(WORD_END, this.#text, stop)) [found, end] = [name, stop];
    }
    if (found !== undefined) this.taken = end;
    return found;
  }

  /** The same, after a word such as `at` that may come first. A name that is itself such a word is still found. */
  takeAfter<Name extends string>(leads: readonly string[], names: readonly Name[]): Name | undefined {
    const start = this.taken;
    const led = this.take(leads) === undefined ? undefined : this.take(names);
    const end = this.taken;
    this.taken = start;
    const plain = this.take(names);
    if (led === undefined || this.taken >= end) return plain;
    this.taken = end;
    return led;
  }

  /** Takes what a sticky pattern matches next, if that ends with a word and `read` makes something of it. */
  takeMatch<Value>(pattern: RegExp, read: (match: RegExpExecArray) => Value | null): Value | null {
    const start = this.#start;
    const match = matchAt(pattern, this.#text, start);
    if (!match || !matchAt(WORD_END, this.#text, start + match[0].length)) return null;
    const value = read(match);
    if (value !== null) this.taken = start + match[0].length;
    return value;
  }

  /** Takes all that is left, as it was typed. */
  rest(): string {
    const rest = this.#text.slice(this.taken).replace(/^[ :]+/, '');
    this.taken = this.#text.length;
    return rest;
  }
}
