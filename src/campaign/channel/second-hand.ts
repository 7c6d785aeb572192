import { sameJson } from '../../kernel/index.ts';
import type { Campaign, Order } from '../../rulesets/meta-campaign/index.ts';
import { readPosts, type Post, type ReadOptions, type Statement } from '../reader/index.ts';

const REASONS = {
  relayed: 'This came through a bot or a role-play proxy, so nothing shows who sent it.',
  announcement: "This is in the round's announcement, so it may be only an example.",
};

/** A post whose orders cannot be taken at its word, and why. */
export interface SecondHand {
  post: Post;
  as: keyof typeof REASONS;
}

/** A query for each order in such posts, unless it only repeats one of those `given`. */
export function secondHandQueries(
  campaign: Campaign,
  posts: readonly SecondHand[],
  given: readonly Order[],
  { fieldNames, places }: ReadOptions,
): Statement[] {
  if (posts.length === 0) return [];
  const reasons = new Map(posts.map(({ post, as }) => [post, REASONS[as]]));
  const isEcho = (order: Order) =>
    given.some((other) => other.unit === order.unit && sameJson({ ...other, rp: '' }, { ...order, rp: '' }));
  return readPosts(campaign, [...reasons.keys()], { fieldNames, places }).flatMap((statement): Statement[] => {
    const { order, problem, query, line, post, words } = statement;
    const unit = statement.unit ?? query?.unit ?? null;
    const readings = order ? [order] : ((problem ?? query)?.readings ?? []);
    const reason = reasons.get(post) ?? REASONS.relayed;
    const isDoubt = reason === REASONS.relayed && (problem ?? query) !== undefined;
    if ((statement.unit === null && !isDoubt) || (order && isEcho(order))) return [];
    const text = post.text.split('\n')[line - post.line]?.trim() ?? '';
    return [
      {
        unit: null,
        line,
        post,
        words,
        warnings: [],
        query: { unit, text, reason, readings },
      },
    ];
  });
}
