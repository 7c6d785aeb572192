import { readPosts, type ReadOptions } from '../../campaign/reader/index.ts';
import type { Campaign, Order, OrderNote } from '../../rulesets/meta-campaign/index.ts';

export interface Typed {
  orders: Order[];
  problems: OrderNote[];
  warnings: OrderNote[];
}

/** What a typed order says for these units. Their callsigns may be left out. */
export function readTyped(view: Campaign, units: readonly string[], text: string, options: ReadOptions): Typed {
  const read = (post: string) => readPosts(view, post, { ...options, mayOrder: (_, unit) => units.includes(unit) });
  const asTyped = read(text);
  const hasCallsign = readPosts(view, text, options).some(({ unit }) => unit !== null);
  const named = hasCallsign ? [] : read(`${units.join(', ')} ${text.trim()}`);
  const useNamed = named.some(({ order }) => order) || asTyped.length === 0;
  const last = [...new Map((useNamed ? named : asTyped).map((said) => [said.unit, said])).values()];
  return {
    orders: last.flatMap(({ order }) => order ?? []),
    problems: last.flatMap(({ problem }) => problem ?? []),
    warnings: last.flatMap(({ warnings }) => warnings),
  };
}
