import { countOf } from '../../../formats/memory.ts';
import { InputError, LIMITS } from '../../../kernel/index.ts';
import { isMark, lex, setAside, type Lexeme } from '../lexicon/lexemes.ts';
import { phraseAt } from '../lexicon/vocabulary.ts';
import type { Post } from '../types.ts';

/** One line of a post, without its markup or its bullet. */
export interface Line {
  /** Its place in its post, from 0, and its number in the file. */
  index: number;
  number: number;
  lexemes: Lexeme[];
  /** As it was typed. */
  raw: string;
  /** Where it lies in its post's text, and among all of its post's lexemes. */
  span: { start: number; end: number; first: number; last: number };
  quoted: boolean;
  bulleted: boolean;
  /** It began with `#`: a heading in Discord, and a comment in short notation. */
  hashed: boolean;
}

/** A post, tokenised once. */
export interface TokenisedPost {
  post: Post;
  lexemes: Lexeme[];
  lines: Line[];
}

export function sheetOf(post: Post): TokenisedPost {
  if (post.text.length >= LIMITS.postLines && countOf(/\r\n?|\n/g, post.text) >= LIMITS.postLines)
    throw new InputError(
      `One post, or one file of orders, may have at most ${LIMITS.postLines} lines. Send it in parts.`,
    );
  const lexemes = lex(post.text);
  const lines: Line[] = [];
  let [number, start, first] = [post.line, 0, 0];
  const close = (end: number, last: number) => {
    const own = lexemes.slice(first, last);
    lines.push(lineOf(own, post.text.slice(start, end).trim(), lines.length, number++, { start, end, first, last }));
    // Text that was struck out may have run over several lines.
    for (const { kind, text } of own) if (kind === 'markup') number += text.split('\n').length - 1;
  };
  lexemes.forEach(({ key, start: end, end: next }, index) => {
    if (key !== '\n') return;
    close(end, index);
    start = next;
    first = index + 1;
  });
  close(post.text.length, lexemes.length);
  return { post, lexemes, lines };
}

const KEPT_MARKS = ['"', "'", '(', '[', '<', '{', '@', '<@>'];

const isMarkup = ({ kind }: Lexeme) => kind === 'markup';

function lineOf(all: Lexeme[], raw: string, index: number, number: number, span: Line['span']): Line {
  const lexemes = all.some(isMarkup) ? withoutAction(all).filter((lexeme) => !isMarkup(lexeme)) : all;
  let from = 0;
  const isFraction = () =>
    isMark(lexemes[from], '.') && lexemes[from + 1]?.kind === 'number' && !!lexemes[from + 1]?.glued;
  while (isMark(lexemes[from]) && !isMark(lexemes[from], ...KEPT_MARKS) && !isFraction()) from++;
  const counted = from + Number(isMark(lexemes[from], '('));
  const [count, stop, after] = lexemes.slice(counted, counted + 3);
  // "1. ALPHA" is numbered, and "1.5 speed" is not.
  const numbered =
    !!count &&
    isMark(stop, '.', ')') &&
    (/^(?:\d\d?|i{1,3}|iv|vi{0,3})$/.test(count.key) || (/^[a-f]$/.test(count.text) && isMark(stop, ')'))) &&
    !!stop?.glued &&
    !!after &&
    !(after.glued && after.kind === 'number');
  if (numbered) {
    count.fate = { as: 'aside', rule: 'markup' };
    from = lexemes.indexOf(after);
  }
  return {
    index,
    number,
    span,
    lexemes: from > 0 ? lexemes.slice(from) : lexemes,
    raw,
    quoted: raw.startsWith('>'),
    bulleted: numbered || /^(?:> ?)?(?:[-•·‣∙▸+=→>]|\* )/.test(raw.replace(/^> /, '')),
    hashed: /^(?:-?#|\/\/)/.test(raw),
  };
}

/** A sentence in italics, beside other words, is a stage direction. */
function withoutAction(all: Lexeme[]): Lexeme[] {
  const [open, close] = all.flatMap(({ kind, text }, index) => (kind === 'markup' && text === '*' ? [index] : []));
  if (open === undefined || close === undefined || (!all[open + 1]?.glued && all[open + 1]?.start !== all[open]?.end))
    return all;
  const inner = all.slice(open, close);
  const rest = [...all.slice(0, open), ...all.slice(close)];
  const words = inner.filter(({ kind }) => kind === 'word');
  const told =
    (words.length > 2 || (/^\p{Ll}+s$/u.test(words[0]?.text ?? '') && !phraseAt(words, 0))) &&
    !inner.some((lexeme) => lexeme.kind === 'number' || isMark(lexeme, ':'));
  const beside = rest.some(({ kind }) => kind === 'word') && !rest.some((lexeme) => isMark(lexeme, ':'));
  if (!told || !beside) return all;
  setAside(
    inner.filter(({ kind }) => kind !== 'markup'),
    'role-play',
  );
  return rest;
}

/** Lines as one passage. */
export function joinLines(first: readonly Lexeme[], second: readonly Lexeme[]): Lexeme[] {
  const last = first.at(-1);
  if (!last) return [...second];
  const newline: Lexeme = { ...last, kind: 'mark', text: '\n', key: '\n', start: last.end, glued: false };
  return [...first, newline, ...second];
}

/** A line in italics, or one that starts with someone speaking. */
export const isNarration = ({ raw, lexemes }: Line): boolean =>
  /^(?:\*[^*].*[^*]\*|_[^_].*[^_]_)$/.test(raw) || (isMark(lexemes[0], '"') && lexemes.length > 4);

/** The older form's last line: "FS 6, Armor 0, Speed 1", or "H2 A2 S3". */
export function isFigures({ lexemes }: Line): boolean {
  if (!lexemes.every(({ kind, key }) => kind !== 'word' || FIGURE.test(key))) return false;
  const words = lexemes.filter(({ kind }) => kind !== 'mark');
  const pairs = words.filter(({ kind }, index) => kind === 'number' && words[index - 1]?.kind === 'word');
  return pairs.length > 2 || (pairs.length > 1 && words.some(({ kind, key }) => kind === 'word' && key.length > 1));
}

const FIGURE =
  /^(?:unit|force|strength|str|fs|hp|hits?|health|armou?r|arm|speed|spd|range|rng|damage|dmg|ap|supply|sup|def(?:en[cs]e)?|capacity|cap|sight|[hasrd])$/;

/** A unit's line in our own report, and the offer under our answer to a problem. */
export const isOurOwn = ({ raw }: Line): boolean =>
  (raw.includes('(') &&
    /^(?:[-•*] )?(?:\*\*)?[^()]{1,44} \([\p{L} -]{2,40}, (?:\d+\/\d+ (?:FS|Hits?)|destroyed)(?:, [^()]{1,60})\)(?: [A-Z][^]*\.)?$/u.test(
      raw,
    )) ||
  /^\W*Did you mean\b/.test(raw);
