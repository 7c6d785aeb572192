import type { Word } from './reader/index.ts';

/** The runs of part of a marked text, counted in characters as `String.slice` does. */
export function sliceWords(words: readonly Word[], from: number, to: number): Word[] {
  let end = 0;
  return words.flatMap(({ text, as }) => {
    const start = end;
    end += text.length;
    const kept = text.slice(Math.max(0, from - start), Math.max(0, to - start));
    return kept === '' ? [] : { text: kept, as };
  });
}
