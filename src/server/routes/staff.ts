import type { STAFF_ROUTES } from '../api/staff.ts';
import { changeStances, forecast, listStances } from '../campaigns/staff.ts';
import type { Handlers } from '../http/call.ts';

export const staffHandlers: Handlers<keyof typeof STAFF_ROUTES> = {
  'GET /api/campaigns/:game/stances': ({ context, actor }) => listStances(context, actor.game),
  'PATCH /api/campaigns/:game/stances': ({ context, actor, body }) => changeStances(context, actor, body),
  'POST /api/campaigns/:game/forecast': ({ context, actor, body }) => forecast(context, actor.game, body),
};
