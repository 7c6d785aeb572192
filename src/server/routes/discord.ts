import type { DISCORD_ROUTES } from '../api/discord.ts';
import { changeSetup, discordStatus } from '../discord/setup.ts';
import { done, type Handlers } from '../http/call.ts';

export const discordHandlers: Handlers<keyof typeof DISCORD_ROUTES> = {
  'GET /api/campaigns/:game/discord': ({ context, actor }) => discordStatus(context, actor.game),
  'PUT /api/campaigns/:game/discord': ({ context, actor, body }) => done(changeSetup(context, actor, body)),
};
