export { splitChannel } from './channel/paste.ts';
export { readOrders, reviewStatements, roundOf } from './review.ts';
export { readPosts } from './statements.ts';
export type * from './types.ts';
export { writeOrder } from './write.ts';
