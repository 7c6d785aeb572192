import { must } from '../../kernel/index.ts';
import type { STAFF_ROUTES } from '../api/staff.ts';
import { forecastNews } from '../campaigns/forecast.ts';
import { changeStances, listStances } from '../campaigns/staff.ts';
import type { Handlers } from '../http/call.ts';
import { lastNews, sendNews } from '../http/news.ts';

export const staffHandlers: Handlers<keyof typeof STAFF_ROUTES> = {
  'GET /api/campaigns/:game/stances': ({ context, actor }) => listStances(context, actor.game),
  'PATCH /api/campaigns/:game/stances': ({ context, actor, body }) => changeStances(context, actor, body),
  'POST /api/campaigns/:game/forecast': async ({ context, actor, body, reply }) =>
    must(await lastNews(reply, forecastNews(context, actor.game, body))).forecast,
  'POST /api/campaigns/:game/forecast/events': ({ context, actor, body, reply }) =>
    sendNews(reply, forecastNews(context, actor.game, body)),
};
