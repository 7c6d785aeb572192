import { z } from 'zod';
import { LIMITS } from '../../kernel/index.ts';
import { snowflake } from './discord.ts';
import { doneSchema, keySchema, timeSchema, type Route } from './route.ts';
import { AT_TABLE, LEVELS, PLAYERS, positionSchema } from './tables.ts';

const remarkSchema = z.object({ id: z.int(), side: z.string(), at: timeSchema, text: z.string() });
export type Remark = z.infer<typeof remarkSchema>;

const talkSchema = z.array(remarkSchema).describe('The oldest first.');

const noticesSchema = z.object({
  by: z
    .enum(['webhook', 'bot'])
    .nullable()
    .describe("How this seat's notices go, if at all. A URL is never sent back."),
  bot: z.string().nullable().describe("The bot's name, while it is connected."),
  waiting: z.int().describe('Messages that are yet to be posted.'),
  trouble: z.string().nullable().describe('Why Discord has not taken one.'),
});
export type NoticeStatus = z.infer<typeof noticesSchema>;

/** What two people need who are not at a table at the same time. */
export const OVER_DAYS_ROUTES = {
  'POST /api/tables/:game/claim': {
    summary: 'Win the game from an opponent whose time has run out',
    access: PLAYERS,
    reply: positionSchema,
  },
  'PUT /api/tables/:game/stand-in': {
    summary: "Have a bot play a side: one's own at any time, or the opponent's once their time has run out",
    access: PLAYERS,
    body: z.strictObject({ side: z.string().max(LIMITS.idLength), level: z.enum(LEVELS) }),
    reply: positionSchema,
  },
  'DELETE /api/tables/:game/stand-in': {
    summary: "Take one's side back from the bot",
    access: PLAYERS,
    reply: positionSchema,
  },
  'GET /api/tables/:game/talk': { summary: 'What the players have said', access: AT_TABLE, reply: talkSchema },
  'POST /api/tables/:game/talk': {
    summary: 'Say something to everyone at the table',
    access: PLAYERS,
    body: z.strictObject({
      text: z
        .string()
        .trim()
        .min(1, 'There is nothing to say.')
        .max(LIMITS.remarkLength)
        .regex(/^\P{Cc}*$/u, 'This must be one line of text.'),
      key: keySchema.optional(),
    }),
    reply: talkSchema,
  },
  'GET /api/tables/:game/notices': {
    summary: 'How this seat is told in Discord that it is its turn',
    access: PLAYERS,
    reply: noticesSchema,
  },
  'PUT /api/tables/:game/notices': {
    summary: "Send this seat's notices to a Discord webhook, which is greeted",
    access: PLAYERS,
    body: z.strictObject({
      webhook: z.string().max(500).describe('Its URL.'),
      user: snowflake.optional().describe('The Discord user to ping.'),
    }),
    reply: noticesSchema,
  },
  'POST /api/tables/:game/notices/code': {
    summary: "A code for the bot's /turns command. Whoever gives it gets this seat's notices as direct messages",
    access: PLAYERS,
    reply: z.object({ code: z.string(), until: timeSchema }),
  },
  'POST /api/tables/:game/notices/seen': {
    summary: 'Say that the player is at the table, so that the notice now due is not sent',
    access: PLAYERS,
    reply: doneSchema,
  },
  'DELETE /api/tables/:game/notices': { summary: 'Send no more notices', access: PLAYERS, reply: noticesSchema },
} as const satisfies Record<string, Route>;
