import { z } from 'zod';
import type { Selection } from '../../campaign/channel/index.ts';
import type { Post, Statement } from '../../campaign/reader/index.ts';
import { LIMITS, lookUp } from '../../kernel/index.ts';
import type { Campaign, OrderNote } from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow } from '../api/index.ts';
import { digest } from '../secrets.ts';
import type { Content } from './order-rows.ts';

/** What is kept of a post, to know it when the channel is pasted again. */
export const traceSchema = z.object({
  words: z.string(),
  /** A hash of what it was read as. */
  meaning: z.string(),
  /** The message's id, or the minute it was sent: "Today" becomes "Yesterday", and the hour depends on who copies it. */
  mark: z.string().optional(),
});
export type Trace = z.infer<typeof traceSchema>;

/** What some posts say about one unit: the last word, and a trace of each. */
interface Saying {
  unit: string;
  content: Content;
  author: string | undefined;
  traces: Trace[];
}

export interface Sayings {
  sayings: Saying[];
  /** Problems that are tied to no unit. */
  strays: OrderNote[];
  /** How much of an export was read. */
  messages?: Selection;
}

export function gatherSayings(statements: readonly Statement[]): Sayings {
  const wordsOf = excerpts(statements);
  const sayings = new Map<string, Saying>();
  const strays: OrderNote[] = [];
  for (const statement of statements) {
    const { unit, post, order = null, problem = null, warnings } = statement;
    if (unit === null) {
      if (problem) strays.push(problem);
      continue;
    }
    const text = wordsOf(statement).slice(0, LIMITS.textLength);
    const traces = sayings.get(unit)?.traces ?? [];
    traces.push({
      words: text.replace(/\s*\(edited\)/g, '').replace(/\s+/g, ' '),
      meaning: digest(JSON.stringify([order && { ...order, rp: undefined }, problem?.rule])).slice(0, 16),
      mark: post.id ?? /\d[:.](\d\d)\b(?![./]\d)/.exec(post.sentAt ?? '')?.[1],
    });
    sayings.set(unit, { unit, content: { order, problem, warnings, text, pictures: [] }, author: post.author, traces });
  }
  return { sayings: [...sayings.values()], strays };
}

/** Gives each statement its own lines of its post: up to where the next one starts. */
function excerpts(statements: readonly Statement[]): (statement: Statement) => string {
  const starts = new Map<Post, Set<number>>();
  for (const { post, line } of statements)
    starts.set(post, (starts.get(post) ?? new Set<number>()).add(line - post.line));
  const parts = new Map<Post, Map<number, string>>();
  for (const [post, offsets] of starts) {
    const lines = post.text.split('\n');
    const sorted = [...offsets].sort((a, b) => a - b);
    const part = (start: number, index: number) => lines.slice(index === 0 ? 0 : start, sorted[index + 1]).join('\n');
    parts.set(post, new Map(sorted.map((start, index) => [start, part(start, index).trim()])));
  }
  return ({ post, line }) => parts.get(post)?.get(line - post.line) ?? '';
}

/** Chat that its author adds below a post lengthens it, but does not make it a new one. */
function samePost(known: Trace, read: Trace): boolean {
  if (known.mark !== undefined && read.mark !== undefined && known.mark !== read.mark) return false;
  if (known.words === read.words) return true;
  return known.meaning === read.meaning && (read.words.startsWith(known.words) || known.words.startsWith(read.words));
}

/** The traces of posts not read before. Each known post accounts for one, so that saying a thing again later counts. */
export function newTraces(known: readonly Trace[], read: readonly Trace[]): Trace[] {
  const unmatched = [...known];
  return read.filter((trace) => {
    const index = unmatched.findIndex((earlier) => samePost(earlier, trace));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}

/** The row for a saying, after the one at `revision`. `by` stands in for a post with no author. */
export function postedRow(
  state: Campaign,
  { unit, content, author }: Saying,
  { revision = 0, by, at }: { revision?: number; by: string; at: string },
): OrderRow {
  const side = lookUp(state.units, unit)?.side ?? '';
  return {
    unit,
    side,
    round: state.round,
    revision: revision + 1,
    ...content,
    source: 'post',
    by: author?.slice(0, 200) ?? by,
    at,
  };
}
