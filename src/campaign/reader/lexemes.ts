import type { Grid } from '../../geometry/index.ts';

/** The smallest piece of a line: a word, a number, a tile's label, a point in inches or a mark. */
export interface Lexeme {
  kind: 'point' | 'label' | 'number' | 'word' | 'mark';
  text: string;
  /** What it is compared by. */
  key: string;
  start: number;
  end: number;
}

const END = String.raw`(?![\p{L}\p{N}])`;
const NO_DISTANCE = String.raw`(?![\p{L}\p{N}"]| (?:tile|square|hex|inch|space|grid))`;
const INCHES = String.raw`-?\d{1,6}(?:\.\d{1,9})?`;

const LABELS: Record<Grid['labels'], string> = {
  // In "2 N 1 E", the N belongs to the number before it.
  letters: String.raw`[a-z]{1,2}\d{1,4}(?:${END}|(?=[ns][ew]${END}))|(?:[a-z]-|(?!(?<=\d ?)[nsew])[a-z] )\d{1,3}${NO_DISTANCE}`,
  numbers: String.raw`\[\d{1,3}, ?\d{1,3}\]|\d{1,3} ?, ?\d{1,3}${NO_DISTANCE}|\d{4}${END}`,
  compass: String.raw`\d{1,3} ?(?:n ?[/,-]? ?\d{1,3} ?e|e ?[/,-]? ?\d{1,3} ?n)${END}`,
};

const patternFor = (label: string) =>
  new RegExp(
    String.raw`(${label})|(\[ ?${INCHES} ?, ?${INCHES} ?\])|(\d+(?:\.\d+)?)|(\p{L}[\p{L}\p{M}\p{N}]*(?:'(?!s${END})\p{L}+)?|'s${END})|->|[^ ]`,
    'giu',
  );
const PATTERNS = {
  letters: patternFor(LABELS.letters),
  numbers: patternFor(LABELS.numbers),
  compass: patternFor(LABELS.compass),
};
const KINDS = ['label', 'point', 'number', 'word'] as const;

export function lex(text: string, labels: Grid['labels']): Lexeme[] {
  return Array.from(text.matchAll(PATTERNS[labels]), (match) => ({
    kind: KINDS.find((_, group) => match[group + 1] !== undefined) ?? 'mark',
    text: match[0],
    key: keyOf(match[0]),
    start: match.index,
    end: match.index + match[0].length,
  }));
}

/** Letters and digits alone, so that `Red 1`, `red-1` and `RED1` are one name. */
export function keyOf(text: string): string {
  if (/^[a-z\d]*$/i.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
