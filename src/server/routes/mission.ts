import type { MISSION_ROUTES } from '../api/mission.ts';
import { deploy } from '../campaigns/commands.ts';
import { changeNotes, listNotes } from '../campaigns/notes.ts';
import type { Handlers } from '../http/call.ts';

export const missionHandlers: Handlers<keyof typeof MISSION_ROUTES> = {
  'POST /api/campaigns/:game/deployment': async ({ context, actor, body }) => {
    await deploy(context, actor, body);
    return { done: true };
  },
  'GET /api/campaigns/:game/notes': ({ context, actor }) => listNotes(context, actor.game),
  'PUT /api/campaigns/:game/notes': ({ context, actor, body }) => changeNotes(context, actor.game, body),
};
