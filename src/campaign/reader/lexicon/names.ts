import { distance } from 'fastest-levenshtein';
import { memoised } from '../../../kernel/memo.ts';
import { continuesWord, keyOf, type Lexeme } from './lexemes.ts';

// prettier-ignore
export const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];

const LONGEST_NAME = 24;
const JOINERS = new Set(['-', '_', '.', "'", '/', '#']);

/** Things by name, whatever the case, spacing or hyphens. No look-up takes longer for there being more names. */
export class Names<Thing> {
  readonly #byKey = new Map<string, Thing[]>();
  readonly #starts = new Set<string>();
  readonly #near = memoised((key: string) => this.#findNear(key));
  readonly #slipsNumbered = memoised((digits: string) => this.#indexSlips(digits));
  #byDigits: Map<string, string[]> | undefined;

  constructor(entries: Iterable<readonly [name: string, thing: Thing]>) {
    for (const [name, thing] of entries) {
      const key = keyOf(name);
      if (!this.#byKey.get(key)?.includes(thing)) push(this.#byKey, key, thing);
      for (let start = key; start !== '' && !this.#starts.has(start); start = start.slice(0, -1))
        this.#starts.add(start);
    }
  }

  named(text: string): readonly Thing[] {
    return this.#byKey.get(keyOf(text)) ?? [];
  }

  /** The longest name that starts at a lexeme and ends with a word, and how many lexemes it takes. */
  at(lexemes: readonly Lexeme[], from: number): { things: readonly Thing[]; length: number } | null {
    if (continuesWord(lexemes, from)) return null;
    let found = null;
    let key = '';
    for (let length = 1; length <= LONGEST_NAME; length++) {
      const lexeme = lexemes[from + length - 1];
      if (!lexeme) break;
      if (lexeme.kind === 'mark') {
        if (length > 1 && JOINERS.has(lexeme.key) && !endsSentence(lexeme, lexemes[from + length])) continue;
        break;
      }
      const piece = lexeme.key === "'s" ? 's' : lexeme.key;
      const longer = key + piece;
      if (this.#starts.has(longer)) key = longer;
      else {
        const spelt = length > 1 ? numberSpelt(piece) : -1;
        if (spelt < 0 || !this.#starts.has((key += String(spelt)))) break;
      }
      const things = this.#byKey.get(key);
      if (things && !continuesWord(lexemes, from + length)) found = { things, length };
    }
    return found;
  }

  /** What a mistyped name could be. A different number makes a different name, never a slip. */
  near(text: string): readonly Thing[] {
    const key = keyOf(text);
    if (key.length < 3 || key.length > 60) return [];
    return this.#near(key);
  }

  #findNear(key: string): Thing[] {
    const index = this.#slipsNumbered(digitsOf(key));
    if (index.size === 0) return [];
    const keys = new Set(slipsOf(key).flatMap((slip) => index.get(slip) ?? []));
    return [...keys].filter((other) => isSlip(key, other)).flatMap((other) => this.#byKey.get(other) ?? []);
  }

  /** Only names with the same digits can be a slip apart, so each number has an index of its own. */
  #indexSlips(digits: string): Map<string, string[]> {
    if (!this.#byDigits) {
      this.#byDigits = new Map();
      for (const key of this.#byKey.keys()) push(this.#byDigits, digitsOf(key), key);
    }
    const index = new Map<string, string[]>();
    for (const key of this.#byDigits.get(digits) ?? []) for (const slip of slipsOf(key)) push(index, slip, key);
    return index;
  }
}

const endsSentence = (mark: Lexeme, next: Lexeme | undefined) => mark.key === '.' && !next?.glued;

/** The number that ends "Blue Two" or "Blue II", or -1. */
const numberSpelt = (key: string) => Math.max(NUMBER_WORDS.indexOf(key), ['', '', 'ii', 'iii', 'iv'].indexOf(key));

export function push<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

const digitsOf = (key: string) => key.replace(/\D/g, '').replace(/^0+/, '');
const lettersOf = (key: string) => key.replace(/\d/g, '');
const undoubled = (key: string) =>
  lettersOf(key)
    .replaceAll('ph', 'f')
    .replace(/(.)\1+/g, '$1');

/** Two names that are a slip apart share one of these. */
function slipsOf(key: string): string[] {
  const forms = new Set<string>();
  for (const word of new Set([lettersOf(key), undoubled(key)])) {
    forms.add(word);
    for (let index = 0; index < word.length; index++) forms.add(word.slice(0, index) + word.slice(index + 1));
  }
  return [...forms];
}

function isSlip(typed: string, name: string): boolean {
  const [a, b] = [lettersOf(typed), lettersOf(name)];
  if (Math.max(a.length, b.length) < 3) return a === b;
  const sorted = (word: string) => Array.from(word).sort().join('');
  const [sound, meant] = [undoubled(a), undoubled(b)];
  // With its doubles gone, "ZZZ" is one letter, and so one slip from every callsign of one letter.
  if (distance(sound, meant) <= (Math.max(sound.length, meant.length) < 3 ? 0 : 1)) return true;
  return distance(a, b) <= (b.length > 6 || sorted(a) === sorted(b) ? 2 : 1);
}
