import type { DISCORD_ROUTES } from '../api/discord.ts';
import { changeSetup, settleRefusals } from '../discord/setup.ts';
import { discordStatus } from '../discord/status.ts';
import { done, type Handlers } from '../http/call.ts';

export const discordHandlers: Handlers<keyof typeof DISCORD_ROUTES> = {
  'GET /api/campaigns/:game/discord': ({ context, actor }) => discordStatus(context, actor.game),
  'PUT /api/campaigns/:game/discord': ({ context, actor, body }) => done(changeSetup(context, actor, body)),
  'POST /api/campaigns/:game/discord/refusals': ({ context, actor, body }) =>
    done(settleRefusals(context, actor.game, body.resend)),
};
