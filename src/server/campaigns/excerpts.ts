import { sliceWords } from '../../campaign/marked-words.ts';
import type { Post, Statement, Word } from '../../campaign/reader/index.ts';
import { LIMITS } from '../../kernel/index.ts';

/** A statement's own lines of its post. `words`, joined, are `text`. */
export interface Excerpt {
  text: string;
  words?: Word[];
}

/** Gives each statement its own lines of its post: up to where the next one starts. */
export function excerpts(statements: readonly Statement[]): (statement: Statement) => Excerpt {
  const starts = new Map<Post, Set<number>>();
  for (const { post, line } of statements)
    starts.set(post, (starts.get(post) ?? new Set<number>()).add(line - post.line));
  const parts = new Map([...starts].map(([post, lines]) => [post, divide(post.text, lines)]));
  return ({ post, line, words }) => {
    const { text, from } = parts.get(post)?.get(line - post.line) ?? { text: '', from: 0 };
    if (!words) return { text };
    const marked = words.map((word) => word.text).join('');
    if (marked === post.text) return { text, words: sliceWords(words, from, from + text.length) };
    // Of a long file, only the statement's own lines are marked.
    const start = marked.length - marked.trimStart().length;
    const own = marked.trim().slice(0, LIMITS.textLength);
    if (own === '') return { text };
    const before = text.indexOf(own);
    const runs = sliceWords(words, start, start + own.length);
    if (before < 0) return { text: own, words: runs };
    const aside = (rest: string): Word[] => (rest === '' ? [] : [{ text: rest, as: 'aside' }]);
    return { text, words: [...aside(text.slice(0, before)), ...runs, ...aside(text.slice(before + own.length))] };
  };
}

/** A text's parts by the line that each starts on, with where each is in the text. The first takes what is above it. */
function divide(whole: string, starts: ReadonlySet<number>): Map<number, { text: string; from: number }> {
  const lines = whole.split('\n');
  const sorted = [...starts].sort((a, b) => a - b);
  let offset = 0;
  return new Map(
    sorted.map((start, index) => {
      const part = lines.slice(index === 0 ? 0 : start, sorted[index + 1]).join('\n');
      const from = offset + part.length - part.trimStart().length;
      offset += part.length + 1;
      return [start, { text: part.trim().slice(0, LIMITS.textLength), from }];
    }),
  );
}
