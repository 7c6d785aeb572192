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

// prettier-ignore
const MARK_KEYS: Record<string, string> = {
  '‐': '-', '‑': '-', '‒': '-', '−': '-', '–': '-', '—': '-', '―': '-', '“': '"', '”': '"', '„': '"', "''": '"', '″': '"',
  '‘': "'", '’': "'", '´': "'", '…': '..', '【': '[', '】': ']', '「': '[', '」': ']', '←': '<-', '\r': '\n', '\r\n': '\n',
};

function markKey(text: string): string {
  if (text.length > 1 && /^(?:\.|<-|\t)/.test(text)) return text.startsWith('\t') ? '\t' : text.slice(0, 2);
  return MARK_KEYS[text] ?? (text.charCodeAt(0) < 128 ? text : text.normalize('NFKC'));
}

/** Letters and digits alone, so that `Red 1`, `red-1` and `RED1` are one name. */
export function keyOf(text: string): string {
  if (/^[a-z\d]*$/i.test(text)) return text.toLowerCase();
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
  for (const match of source.matchAll(LEXEME)) {
    const [text, struck, arrow, mention, markup, word, number] = match;
    const start = match.index;
    glued &&= lexemes.at(-1)?.end === start;
    const lexeme: Lexeme = {
      kind: 'mark',
      text,
      key: '',
      source,
      start,
      end: start + text.length,
      glued,
      fate: MARKUP,
    };
    if (struck ?? markup) {
      lexeme.kind = 'markup';
      if (struck) lexeme.fate = STRUCK;
      if (struck ?? /[^*_`\\\p{Cf}]/u.test(text)) glued = false;
    } else {
      if (word ?? number) Object.assign(lexeme, { kind: word ? 'word' : 'number', key: keyOf(text), fate: UNREAD });
      else lexeme.key = arrow ? '>' : mention ? '<@>' : markKey(text);
      if (isPossessive(lexeme)) lexeme.key = "'s";
      glued = lexeme.key !== '\n';
    }
    lexemes.push(lexeme);
  }
  return lexemes;
}

const isPossessive = ({ key, text }: Lexeme) => key === 's' && text.length === 2;

export const isMark = (lexeme: Lexeme | undefined, ...keys: string[]): boolean =>
  lexeme?.kind === 'mark' && (keys.length === 0 || keys.includes(lexeme.key));

/** Whether a lexeme only carries on the word before it, as the 3 does in "D3". */
export function continuesWord(lexemes: readonly Lexeme[], index: number): boolean {
  const [before, lexeme] = [lexemes[index - 1], lexemes[index]];
  if (!before || !lexeme?.glued || lexeme.key === "'s") return false;
  return before.kind !== 'mark' && lexeme.kind !== 'mark';
}

/** Some lexemes as they were typed, without their markup and on one line. */
export function textOf(lexemes: readonly Lexeme[]): string {
  const spaced = lexemes.map(({ text, key, glued }, index) =>
    key === '\n' ? '' : index > 0 && !glued ? ` ${text}` : text,
  );
  return spaced.join('').trim();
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
  for (const lexeme of lexemes) if (lexeme.fate.as === 'unread') lexeme.fate = { as: 'aside', rule };
}

/** A stretch of a post as runs with one fate each. Spaces and punctuation within a run are part of it. */
export function wordsOf(source: string, lexemes: readonly Lexeme[], from = 0, to = source.length): Word[] {
  const words: Word[] = [];
  const add = (text: string, as: Word['as']) => {
    const last = words.at(-1);
    if (last?.as === as) last.text += text;
    else if (text !== '') words.push({ text, as });
  };
  let at = from;
  for (const { fate, start, end } of lexemes) {
    if (fate === MARKUP) continue;
    const gap = source.slice(at, start);
    add(gap, words.at(-1)?.as === fate.as && !/[\r\n]/.test(gap) ? fate.as : 'aside');
    add(source.slice(start, end), fate.as);
    at = end;
  }
  add(source.slice(at, to), 'aside');
  return words;
}
