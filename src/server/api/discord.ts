import { z } from 'zod';
import { nameSchema } from '../../kernel/index.ts';
import { doneSchema, GM, guarded, labelSchema, revisionsSchema, type Route } from './route.ts';

export const snowflake = z.string().regex(/^\d{15,20}$/, 'A Discord id is a number of about 18 digits.');
const command = { side: nameSchema, battlegroup: labelSchema.nullable().describe('Null for the whole side.') };

const ordersChannelSchema = z.strictObject({ channel: snowflake, ...command });

const staffSchema = z.strictObject({
  user: snowflake,
  name: labelSchema.nullable().describe("For the GM's own reference."),
  command: z.strictObject(command).nullable().describe("A Tac-Com's charge. Null for a GM."),
});

const shared = {
  channels: z.array(ordersChannelSchema).max(100).describe('The channels that orders are posted in.'),
  staff: z.array(staffSchema).max(200),
  remindHours: z.int().min(1).max(168).nullable().describe('How long before the deadline. Null for no reminder.'),
};

const readers = {
  side: nameSchema,
  battlegroup: labelSchema
    .optional()
    .describe("For one battlegroup's dispatches. Left out for the whole side's place."),
};

const reportsTo = <Webhook extends z.ZodType>(webhook: Webhook) =>
  z.array(z.union([z.strictObject({ ...readers, channel: snowflake }), z.strictObject({ ...readers, webhook })]));

export const discordSetupSchema = z.strictObject({
  ...shared,
  reports: reportsTo(z.string().max(500).nullable().describe("A webhook's URL, or null to keep the one held.")).max(
    100,
  ),
});
export type DiscordSetup = z.infer<typeof discordSetupSchema>;

export const botSchema = z.object({
  state: z.enum(['off', 'connecting', 'connected', 'failed']).describe('It is off when no server has a token.'),
  name: z.string().optional(),
  invitation: z.string().optional().describe('The address that adds it to a Discord server.'),
  trouble: z.string().optional(),
  channels: z
    .array(
      z.object({
        id: z.string(),
        name: z.string(),
        server: z.string(),
        lacks: z.array(z.string()).optional().describe('The permissions that it needs there and has not been given.'),
      }),
    )
    .describe('Those that it sees.'),
});
export type DiscordBot = z.infer<typeof botSchema>;

const statusSchema = z.object({
  setup: z.object({ ...shared, reports: reportsTo(z.null().describe('A URL is never sent back.')) }),
  revisions: revisionsSchema.describe('Of each part of the set-up, to send back with a change to it.'),
  bot: botSchema,
  waiting: z.int().describe('Messages that are yet to be posted.'),
  refused: z.int().describe('Messages that Discord turned down, in whole or in part.'),
  troubles: z.array(z.string()).describe('What Discord has turned down, and what the bot lacks.'),
});
export type DiscordStatus = z.infer<typeof statusSchema>;

export const DISCORD_ROUTES = {
  'GET /api/campaigns/:game/discord': {
    summary: 'How a campaign is linked to Discord, and how the bot is faring',
    access: GM,
    reply: statusSchema,
  },
  'PUT /api/campaigns/:game/discord': {
    summary: "Link a campaign's channels, webhooks and staff. Each new channel or webhook is sent a greeting",
    access: GM,
    limit: 'formBytes',
    body: discordSetupSchema.extend(guarded),
    reply: doneSchema,
  },
  'POST /api/campaigns/:game/discord/refusals': {
    summary: 'Send again the messages that Discord turned down, or forget them',
    access: GM,
    body: z.strictObject({ resend: z.boolean() }),
    reply: doneSchema,
  },
} as const satisfies Record<string, Route>;
