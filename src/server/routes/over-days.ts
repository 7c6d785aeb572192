import type { OVER_DAYS_ROUTES } from '../api/over-days.ts';
import { makeNoticeCode, noticeByWebhook, noticeStatus, stopNotices } from '../discord/skirmishes/setup.ts';
import { done, type Handlers } from '../http/call.ts';
import { readRemarks } from '../storage/table-talk.ts';
import { claim, dismissStandIn, seatStandIn } from '../tables/absence.ts';
import { markSeen } from '../tables/notices.ts';
import { tablePosition } from '../tables/position.ts';
import { say } from '../tables/talk.ts';

export const overDaysHandlers: Handlers<keyof typeof OVER_DAYS_ROUTES> = {
  'POST /api/tables/:game/claim': async ({ context, actor }) => {
    await claim(context, actor);
    return tablePosition(context, actor);
  },
  'PUT /api/tables/:game/stand-in': async ({ context, clerk, actor, body }) => {
    await seatStandIn(context, actor, body);
    clerk.wake(actor.game);
    return tablePosition(context, actor);
  },
  'DELETE /api/tables/:game/stand-in': async ({ context, actor }) => {
    await dismissStandIn(context, actor);
    return tablePosition(context, actor);
  },
  'GET /api/tables/:game/talk': ({ context, actor }) => readRemarks(context.database.reader, actor.game),
  'POST /api/tables/:game/talk': async ({ context, actor, body }) => {
    await say(context, actor, body);
    return readRemarks(context.database.reader, actor.game);
  },
  'GET /api/tables/:game/notices': ({ context, actor }) => noticeStatus(context, actor),
  'PUT /api/tables/:game/notices': async ({ context, gate, actor, body, request }) => {
    await noticeByWebhook(context, actor, gate.origin(request), body);
    return noticeStatus(context, actor);
  },
  'POST /api/tables/:game/notices/code': ({ context, gate, actor, request }) =>
    makeNoticeCode(context, actor, gate.origin(request)),
  'POST /api/tables/:game/notices/seen': ({ context, actor }) => done(markSeen(context, actor)),
  'DELETE /api/tables/:game/notices': async ({ context, actor }) => {
    await stopNotices(context, actor);
    return noticeStatus(context, actor);
  },
};
