import type { Campaign } from '../../rulesets/meta-campaign/index.ts';
import { readPosts } from './channel/read.ts';
import { reviewStatements } from './settle/review.ts';
import type { Post, Reading, ReadOptions } from './types.ts';

export { splitChannel } from './channel/paste.ts';
export { readPosts } from './channel/read.ts';
export { reviewStatements, roundOf } from './settle/review.ts';
export type * from './types.ts';
export { writeForm } from './write-form.ts';
export { writeOrder } from './write.ts';

/** Reads a round's posts: the orders that stand, what a person must settle, and who has sent nothing. */
export function readOrders(campaign: Campaign, input: string | readonly Post[], options: ReadOptions = {}): Reading {
  return reviewStatements(campaign, readPosts(campaign, input, options), options.earlier);
}
