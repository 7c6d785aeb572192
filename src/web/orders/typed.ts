import { sliceWords } from '../../campaign/marked-words.ts';
import { readPosts, type ReadOptions, type Statement, type Word } from '../../campaign/reader/index.ts';
import type { Campaign, Order, OrderNote } from '../../rulesets/meta-campaign/index.ts';

export interface Typed {
  orders: Order[];
  problems: OrderNote[];
  warnings: OrderNote[];
  /** The text, marked. */
  words?: Word[];
}

/** What a typed order says for these units. Their callsigns may be left out. */
export function readTyped(view: Campaign, units: readonly string[], text: string, options: ReadOptions): Typed {
  const read = (post: string) => readPosts(view, post, { ...options, mayOrder: (_, unit) => units.includes(unit) });
  const asTyped = read(text);
  const hasCallsign = readPosts(view, text, options).some(({ unit }) => unit !== null);
  const named = hasCallsign ? [] : read(`${units.join(', ')} ${text.trim()}`);
  const useNamed = named.some(({ order }) => order) || (asTyped.every(({ problem }) => !problem) && named.length > 0);
  const last = [...new Map((useNamed ? named : asTyped).map((said) => [said.unit, said])).values()];
  return {
    orders: last.flatMap(({ order }) => order ?? []),
    problems: last.flatMap(problemIn),
    warnings: last.flatMap(({ warnings }) => warnings),
    words: wordsOf(text.trim(), last[0]?.words),
  };
}

/** Whoever is typing is there to be asked, so a query is put to them at once. */
function problemIn({ problem, query }: Statement): OrderNote[] {
  if (problem) return [problem];
  return query ? [{ unit: null, rule: 'MC-49', reason: query.reason, readings: query.readings }] : [];
}

/** The runs of what was typed, without any callsign that was put before it. */
function wordsOf(text: string, words: readonly Word[] = []): Word[] | undefined {
  const from = words
    .map((word) => word.text)
    .join('')
    .lastIndexOf(text);
  return from < 0 ? undefined : sliceWords(words, from, from + text.length);
}
