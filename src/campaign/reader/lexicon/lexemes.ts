import type { Word } from '../types.ts';
import { UNREAD, type AsideRule, type Fate } from './fate.ts';

/** The smallest piece of a post: a run of letters, a run of digits, or a mark. */
export interface Lexeme {
  kind: 'word' | 'number' | 'mark' | 'markup';
  text: string;
  /** What it is compared by. Every arrow is `>`, and every dash `-`. */
  key: string;
  /** The text of its post, and where in it this lies. */
  source: string;
  start: number;
  end: number;
  /** No space parts it from the lexeme before, markup apart. */
  glued: boolean;
  fate: Fate;
}

const LETTER = String.raw`\p{L}\p{M}`;
const APOSTROPHE = "['‘’ʼ´`]";
const LEXEME = new RegExp(
  [
    String.raw`(~~(?:[^~]|~(?!~)){1,4000}~~)`,
    String.raw`(:arrow_(?:right|forward):|[→⇒⟶⟹➔➙➜➝➞➡➤▶►⮕⇨↦»]|[-=–—−~]{1,4} ?>{1,3})`,
    String.raw`(<@[!&]?\d{1,24}>)`,
    `(${[
      // The colours of an `ansi` code block.
      String.raw`\u001b\[[\d;]{0,20}m`,
      '```(?:[a-z]{1,10}(?=\\s*\\n))?',
      String.raw`\(edited\)|https?://\S+|<a?:\w{1,40}:\d{1,24}>|<(?:#|t:)[\w:]{1,30}>`,
      String.raw`(?<![\p{L}\p{N}]):[a-z][a-z\d_]{1,40}:(?![\p{L}\p{N}])`,
      String.raw`\d\uFE0F?\u20E3|[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}\p{Cf}\uFE0F]`,
      String.raw`[*\\]+|\|\||(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])|${'`'}(?!s(?![${LETTER}]))`,
    ].join('|')})`,
    // In "B3toD3" the "to" is a word of its own.
    String.raw`((?<=\d)to(?=[a-z]\d)|${APOSTROPHE}s(?![${LETTER}])(?<=[\p{L}\p{N}*_]..)|\p{L}[${LETTER}]*(?:${APOSTROPHE}(?!s(?![${LETTER}]))[${LETTER}]+)*)`,
    String.raw`(\p{Nd}+)`,
    String.raw`\r\n?|\.{2,}|<-+|''|\t+|[^\s]|\n`,
  ].join('|'),
  'giu',
);
/** Most of any post: the words, numbers and marks that nothing after them can make into something else. */
const PLAIN = /(?<!\d)[A-Za-z]+(?=[ \n\d,.!?-]|:\s|$)|\d+(?=[ \n,.]|$)|[,!?\n]|[.:](?=\s|$)|-(?=\w)/y;

// prettier-ignore
const MARK_KEYS: Record<string, string> = {
  '‐': '-', '‑': '-', '‒': '-', '−': '-', '–': '-', '—': '-', '―': '-', '“': '"', '”': '"', '„': '"', "''": '"', '″': '"',
  '‘': "'", '’': "'", '´': "'", '…': '..', '【': '[', '】': ']', '「': '[', '」': ']', '←': '<-', '\r': '\n', '\r\n': '\n',
};

function markKey(text: string): string {
  if (text.length > 1 && /^(?:\.|<-|\t)/.test(text)) return text.startsWith('\t') ? '\t' : text.slice(0, 2);
  return MARK_KEYS[text] ?? (text.charCodeAt(0) < 128 ? text : text.normalize('NFKC'));
}

const KEYS = new Map<string, string>();
const MOST_KEYS = 10_000;
/** A longer text may be a view of its whole paste, which would then be kept with it. */
const LONGEST_KEPT = 12;

/** Letters and digits alone, so that `Red 1`, `red-1` and `RED1` are one name. */
export function keyOf(text: string): string {
  if (text.length > LONGEST_KEPT) return folded(text);
  let key = KEYS.get(text);
  if (key === undefined) {
    if (KEYS.size === MOST_KEYS) KEYS.clear();
    KEYS.set(text, (key = folded(text)));
  }
  return key;
}

function folded(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase().replace(/[^a-z\d]+/g, '');
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|ʼ/gu, '');
}

const MARKUP: Fate = { as: 'aside', rule: 'markup' };
const STRUCK: Fate = { as: 'aside', rule: 'struck-out' };

/** A post's lexemes, in order. They cover all of it but its spaces, and every word starts out unread. */
export function lex(source: string): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let glued = false;
  let at = 0;
  while (at < source.length) {
    const from = source[at] === ' ' ? at + 1 : at;
    const lexeme = plainAt(source, from) ?? nextFrom(source, from);
    if (!lexeme) break;
    glued &&= lexeme.start === at;
    lexeme.glued = glued;
    if (lexeme.kind !== 'markup') glued = lexeme.key !== '\n';
    else if (lexeme.fate === STRUCK || /[^*_`\\\p{Cf}]/u.test(lexeme.text)) glued = false;
    lexemes.push(lexeme);
    at = lexeme.end;
  }
  return lexemes;
}

function lexemeOf(kind: Lexeme['kind'], text: string, key: string, source: string, start: number): Lexeme {
  const fate = kind === 'word' || kind === 'number' ? UNREAD : MARKUP;
  return { kind, text, key, source, start, end: start + text.length, glued: false, fate };
}

function plainAt(source: string, start: number): Lexeme | null {
  PLAIN.lastIndex = start;
  if (!PLAIN.test(source)) return null;
  const text = source.slice(start, PLAIN.lastIndex);
  const initial = text.charAt(0);
  if (initial >= 'A') return lexemeOf('word', text, keyOf(text), source, start);
  return lexemeOf(initial >= '0' && initial <= '9' ? 'number' : 'mark', text, text, source, start);
}

function nextFrom(source: string, from: number): Lexeme | null {
  LEXEME.lastIndex = from;
  const match = LEXEME.exec(source);
  if (!match) return null;
  const [text, struck, arrow, mention, markup, word, number] = match;
  if (struck ?? markup) {
    const lexeme = lexemeOf('markup', text, '', source, match.index);
    if (struck) lexeme.fate = STRUCK;
    return lexeme;
  }
  const key = (word ?? number) ? keyOf(text) : arrow ? '>' : mention ? '<@>' : markKey(text);
  const isPossessive = key === 's' && text.length === 2;
  return lexemeOf(word ? 'word' : number ? 'number' : 'mark', text, isPossessive ? "'s" : key, source, match.index);
}

export const isMark = (lexeme: Lexeme | undefined, ...keys: string[]): boolean =>
  lexeme?.kind === 'mark' && (keys.length === 0 || keys.includes(lexeme.key));

/** Whether a lexeme only carries on the word before it, as the 3 does in "D3". */
export function continuesWord(lexemes: readonly Lexeme[], index: number): boolean {
  const lexeme = lexemes[index];
  if (index === 0 || !lexeme?.glued || lexeme.kind === 'mark' || lexeme.key === "'s") return false;
  return lexemes[index - 1]?.kind !== 'mark';
}

/** Some lexemes as they were typed, without their markup and on one line. */
export function textOf(lexemes: readonly Lexeme[]): string {
  let typed = '';
  for (const { text, key, glued } of lexemes) if (key !== '\n') typed += glued ? text : ` ${text}`;
  return typed.trim();
}

/** A player's words, cut short enough to quote in a message. */
export function quote(text: string): string {
  const words = text.replace(/^[\s:,|=-]+/, '').trim();
  return `"${words.length > 80 ? `${words.slice(0, 77)}...` : words}"`;
}

/** Gives lexemes a fate. Several units may read the same words, and what is part of anyone's order stays so. */
export function claim(lexemes: readonly Lexeme[], fate: Fate): void {
  for (const lexeme of lexemes) if (lexeme.fate.as !== 'order') lexeme.fate = fate;
}

export function setAside(lexemes: readonly Lexeme[], rule: AsideRule): void {
  claim(lexemes, { as: 'aside', rule });
}

/** Sets aside those of some lexemes that nothing has claimed. */
export function setRestAside(lexemes: readonly Lexeme[], rule: AsideRule): void {
  const aside: Fate = { as: 'aside', rule };
  for (const lexeme of lexemes) if (lexeme.fate.as === 'unread') lexeme.fate = aside;
}

/** A stretch of a post as runs with one fate each. Spaces and punctuation within a run are part of it. */
export function wordsOf(source: string, lexemes: readonly Lexeme[], from = 0, to = source.length): Word[] {
  const words: Word[] = [];
  let run = 'aside' as Word['as'];
  let runStart = from;
  const turn = (as: Word['as'], index: number) => {
    if (as === run) return;
    if (index > runStart) words.push({ text: source.slice(runStart, index), as: run });
    run = as;
    runStart = index;
  };
  let at = from;
  for (const { fate, start, end } of lexemes) {
    if (fate === MARKUP) continue;
    if (fate.as !== run || (run !== 'aside' && /[\r\n]/.test(source.slice(at, start)))) turn('aside', at);
    turn(fate.as, start);
    at = end;
  }
  turn('aside', at);
  if (runStart < to) words.push({ text: source.slice(runStart, to), as: 'aside' });
  return words;
}
