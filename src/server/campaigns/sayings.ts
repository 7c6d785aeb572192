import type { Pasting, Selection } from '../../campaign/channel/index.ts';
import type { Post, Statement } from '../../campaign/reader/index.ts';
import { LIMITS, lookUp } from '../../kernel/index.ts';
import type { Campaign, OrderNote } from '../../rulesets/meta-campaign/index.ts';
import { MOST_READINGS } from '../api/orders.ts';
import type { OrderRow, QueryRow } from '../api/index.ts';
import { excerpts, type Excerpt } from './excerpts.ts';
import type { Content } from './order-rows.ts';
import { sightingOf, type Sighting } from './traces.ts';

/** What some posts say about one unit: the last word, and a trace of each. */
export interface Saying {
  unit: string;
  content: Content;
  author: string | undefined;
  traces: Sighting[];
}

/** A post that needs a person, before it is filed as a query. */
export interface Doubt extends Pick<QueryRow, 'unit' | 'author' | 'rule' | 'reason' | 'readings' | 'text' | 'words'> {
  /** The hashes of those of its pictures that are stored. */
  pictures: string[];
  /** The id of its message, where that is known. */
  post?: string;
  trace: Sighting;
}

export interface Sayings {
  sayings: Saying[];
  /** Problems that are tied to no unit. */
  strays: OrderNote[];
  /** Those same problems, and the posts that may be orders. */
  doubts: Doubt[];
  /** How much of a channel was read. */
  messages?: Selection;
}

/** `picturesOf` gives the hashes of a post's stored pictures. */
export function gatherSayings(
  statements: readonly Statement[],
  pasting?: Pasting,
  picturesOf: (post: Post) => string[] = () => [],
): Sayings {
  const excerptOf = excerpts(statements);
  const sayings = new Map<string, Saying>();
  const strays: OrderNote[] = [];
  const doubts: Doubt[] = [];
  for (const statement of statements) {
    const { unit, post, order = null, problem = null, warnings } = statement;
    const excerpt = excerptOf(statement);
    const pictures = picturesOf(post);
    if (unit === null) {
      if (problem) strays.push(problem);
      doubts.push(...doubtIn(statement, excerpt, pictures));
      continue;
    }
    const traces = sayings.get(unit)?.traces ?? [];
    traces.push(sightingOf(post, excerpt, [order && { ...order, rp: undefined }, problem?.rule], pasting));
    const content = { order, problem, warnings, text: excerpt.text, words: excerpt.words, pictures };
    sayings.set(unit, { unit, content, author: post.author, traces });
  }
  return { sayings: [...sayings.values()], strays, doubts };
}

function doubtIn({ post, query, problem }: Statement, { text, words }: Excerpt, pictures: string[]): Doubt[] {
  const note = query ?? problem;
  if (!note) return [];
  return [
    {
      unit: note.unit,
      author: post.author?.slice(0, 200) ?? null,
      rule: query ? undefined : problem?.rule,
      reason: note.reason.slice(0, LIMITS.textLength),
      readings: (note.readings ?? []).slice(0, MOST_READINGS),
      text,
      words,
      pictures,
      post: post.id,
      trace: sightingOf(post, { text, words }, query?.text ?? note.reason),
    },
  ];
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
