import { z } from 'zod';
import { botSchema } from './discord.ts';
import { doneSchema, timeSchema, type Route } from './route.ts';

const HOST = ['host'] as const;

/** How players take part: in Discord alone, from this network, or at a public address. */
export const reachSchema = z.enum(['discord', 'network', 'public']);
export type Reach = z.infer<typeof reachSchema>;

const backupSchema = z.object({
  name: z.string(),
  bytes: z.int(),
  writtenAt: timeSchema,
  holds: z
    .object({ campaigns: z.array(z.object({ title: z.string(), round: z.int() })), skirmishes: z.int() })
    .nullable()
    .describe('Null if the file cannot be read.'),
});
export type Backup = z.infer<typeof backupSchema>;

const hostingSchema = z.object({
  reach: reachSchema.nullable().describe('Null until the host has said.'),
  address: z.string().nullable().describe("What players' links start with."),
  port: z.int(),
  nearby: z.array(z.string()).describe("This machine's addresses on its networks, the likeliest first."),
  fixed: z
    .object({ host: z.string().nullable(), address: z.boolean(), token: z.boolean() })
    .describe('What flags and variables have set, which outranks the page.'),
  hasToken: z.boolean(),
  bot: botSchema,
  engine: z.enum(['SQLite', 'PostgreSQL']),
  backups: z.object({
    daily: z.boolean(),
    dailyKept: z.int(),
    folder: z.string(),
    trouble: z.string().nullable().describe('Why the last daily backup failed.'),
    files: z.array(backupSchema).describe('The newest first.'),
  }),
});
export type Hosting = z.infer<typeof hostingSchema>;

const findingSchema = z.object({
  outcome: z.enum(['reached', 'this-machine-only', 'failed']),
  message: z.string(),
});
export type Finding = z.infer<typeof findingSchema>;

/** The server's own settings, which are files beside the database and no part of it. */
export const HOST_ROUTES = {
  'GET /api/host': { summary: "The server's address, bot and backups", access: HOST, reply: hostingSchema },
  'PUT /api/host/reach': {
    summary: 'Say how players take part. It takes effect at once',
    access: HOST,
    body: z.union([
      z.strictObject({ reach: z.literal('discord') }),
      z.strictObject({ reach: z.enum(['network', 'public']), address: z.string().max(300) }),
    ]),
    reply: doneSchema,
  },
  'POST /api/host/check': {
    summary: "Call the players' address from the server, to see whether it leads back here",
    access: HOST,
    reply: findingSchema,
  },
  'GET /api/host/echo': {
    summary: 'A random id, new at each start, by which a server knows itself in that check',
    access: 'anyone',
    reply: z.object({ sandtable: z.string() }),
  },
  'PUT /api/host/bot': {
    summary: "Give the Discord bot's token, or null to stop the bot. No reply ever holds it",
    access: HOST,
    body: z.strictObject({ token: z.string().max(300).nullable() }),
    reply: doneSchema,
  },
  'PATCH /api/host/backups': {
    summary: 'Turn daily backups on or off',
    access: HOST,
    body: z.strictObject({ daily: z.boolean() }),
    reply: doneSchema,
  },
  'POST /api/host/backups': { summary: 'Make a backup now', access: HOST, reply: z.object({ name: z.string() }) },
  'POST /api/host/backups/import': {
    summary: 'Add a backup from elsewhere to the list. Nothing is restored yet',
    access: HOST,
    upload: 'form',
    reply: z.object({ name: z.string() }),
  },
  'GET /api/host/backups/:backup': { summary: 'Download a backup', access: HOST, reply: 'file' },
  'DELETE /api/host/backups/:backup': { summary: 'Delete a backup', access: HOST, reply: doneSchema },
  'POST /api/host/backups/:backup/restore': {
    summary: 'Put a backup in the place of everything on the server, which is itself backed up first',
    access: HOST,
    reply: z.object({ games: z.int(), kept: z.string().describe('The backup of what was replaced.') }),
  },
} as const satisfies Record<string, Route>;
