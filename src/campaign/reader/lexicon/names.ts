import { distance } from 'fastest-levenshtein';
import { memoised } from '../../../kernel/memo.ts';
import { continuesWord, keyOf, type Lexeme } from './lexemes.ts';
import { branchOf, follow, grow, type Branch } from './letter-tree.ts';

// prettier-ignore
export const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];

/** The number that ends "Blue Two" or "Blue II". */
const FIGURES = new Map([
  ...NUMBER_WORDS.map((word, value) => [word, String(value)] as const),
  ...Object.entries({ ii: '2', iii: '3', iv: '4' }),
]);

const LONGEST_NAME = 24;
const JOINERS = new Set(['-', '_', '.', "'", '/', '#']);

/** Things by name, whatever the case, spacing or hyphens. No look-up takes longer for there being more names. */
export class Names<Thing> {
  readonly #root = branchOf<Thing>(0);
  readonly #keys: string[] = [];
  readonly #near = memoised((key: string) => this.#findNear(key));
  readonly #slipsNumbered = memoised((digits: string) => this.#indexSlips(digits));
  #byDigits: Map<string, string[]> | undefined;

  constructor(entries: Iterable<readonly [name: string, thing: Thing]> = []) {
    for (const [name, thing] of entries) this.add(name, thing);
  }

  /** All names are added before any is looked up. */
  add(name: string, thing: Thing): void {
    const key = keyOf(name);
    const branch = grow(this.#root, key);
    if (!branch.things) {
      branch.things = [thing];
      this.#keys.push(key);
    } else if (!branch.things.includes(thing)) branch.things.push(thing);
  }

  named(text: string): readonly Thing[] {
    return follow(this.#root, keyOf(text))?.things ?? [];
  }

  /** The longest name that starts at a lexeme and ends with a word, and how many lexemes it takes. */
  at(lexemes: readonly Lexeme[], from: number): { things: readonly Thing[]; length: number } | null {
    if (continuesWord(lexemes, from)) return null;
    let found = null;
    let branch: Branch<Thing> | null = this.#root;
    for (let length = 1; branch && length <= LONGEST_NAME; length++) {
      const lexeme = lexemes[from + length - 1];
      if (!lexeme) break;
      if (lexeme.kind === 'mark') {
        if (length > 1 && JOINERS.has(lexeme.key) && !endsSentence(lexeme, lexemes[from + length])) continue;
        break;
      }
      const piece = lexeme.key === "'s" ? 's' : lexeme.key;
      if (length === 1 && piece === '') break;
      const figure = length > 1 ? FIGURES.get(piece) : undefined;
      branch = follow(branch, piece) ?? (figure === undefined ? null : follow(branch, figure));
      if (branch?.things && !continuesWord(lexemes, from + length)) found = { things: branch.things, length };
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
    return [...keys].filter((other) => isSlip(key, other)).flatMap((other) => follow(this.#root, other)?.things ?? []);
  }

  /** Only names with the same digits can be a slip apart, so each number has an index of its own. */
  #indexSlips(digits: string): Map<string, string[]> {
    if (!this.#byDigits) {
      this.#byDigits = new Map();
      for (const key of this.#keys) push(this.#byDigits, digitsOf(key), key);
    }
    const index = new Map<string, string[]>();
    for (const key of this.#byDigits.get(digits) ?? []) for (const slip of slipsOf(key)) push(index, slip, key);
    return index;
  }
}

const endsSentence = (mark: Lexeme, next: Lexeme | undefined) => mark.key === '.' && !next?.glued;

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
