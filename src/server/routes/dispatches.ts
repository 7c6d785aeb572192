import type { DISPATCH_ROUTES } from '../api/dispatches.ts';
import { dispatchesToRead, dispatchFile } from '../campaigns/dispatches.ts';
import type { Handlers } from '../http/call.ts';

export const dispatchHandlers: Handlers<keyof typeof DISPATCH_ROUTES> = {
  'GET /api/campaigns/:game/rounds/:round/dispatches': ({ context, actor, params, query }) =>
    dispatchesToRead(context, actor, params.round, query.as),
  'GET /api/campaigns/:game/rounds/:round/dispatches/:picture': ({ context, actor, params, query }) =>
    dispatchFile(context, actor, params.round, { file: params.picture, battlegroup: query.battlegroup }, query.as),
};
