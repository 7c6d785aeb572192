import type { ORDER_ROUTES } from '../api/orders.ts';
import { fileOrders, listOrders } from '../campaigns/orders.ts';
import { filePosts } from '../campaigns/posts.ts';
import { listQueries, markQueries } from '../campaigns/queries.ts';
import { markReady } from '../campaigns/status.ts';
import { done, type Handlers } from '../http/call.ts';

export const orderHandlers: Handlers<keyof typeof ORDER_ROUTES> = {
  'GET /api/campaigns/:game/orders': ({ context, actor }) => listOrders(context, actor),
  'PUT /api/campaigns/:game/orders/:unit': ({ context, actor, params: { unit }, body: { round, key, ...filing } }) =>
    fileOrders(context, actor, { round, key, orders: [{ unit, ...filing }] }),
  'POST /api/campaigns/:game/orders': ({ context, actor, body }) => fileOrders(context, actor, body),
  'POST /api/campaigns/:game/posts': ({ context, actor, body }) => filePosts(context, actor, body),
  'GET /api/campaigns/:game/queries': ({ context, actor }) => listQueries(context, actor),
  'PATCH /api/campaigns/:game/queries': ({ context, actor, body }) => done(markQueries(context, actor, body)),
  'PUT /api/campaigns/:game/ready': ({ context, actor, body }) => done(markReady(context, actor, body)),
};
