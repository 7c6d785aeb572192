import { z } from 'zod';
import { nameSchema, type GameTypes } from '../../kernel/index.ts';
import { described, idSchema, timeSchema, type Route } from './route.ts';
import { newLinkSchema, seatSchema } from './seats.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const AT_TABLE = ['gm', 'player', 'spectator'] as const;
export const PLAYERS = ['player'] as const;

const arrangementSchema = z.object({
  opponent: z
    .enum([...LEVELS, 'link', 'screen'])
    .describe('A bot, someone who gets a link, or someone at this screen.'),
  side: nameSchema.optional().describe("The caller's side. By default, the first."),
  answerSeconds: z.coerce
    .number<number>()
    .int()
    .min(1)
    .max(30 * 24 * 3600)
    .optional()
    .describe('How long a question put out of turn waits for its answer. By default, a day.'),
  clockSeconds: z.coerce
    .number<number>()
    .int()
    .min(0)
    .max(30 * 24 * 3600)
    .optional()
    .describe('By link, how long a side may keep the other waiting. By default, three days; 0 for no clock.'),
});
export type Arrangement = z.infer<typeof arrangementSchema>;

export const seatingSchema = z.object({ id: idSchema, seat: seatSchema, link: newLinkSchema });
export type Seating = z.infer<typeof seatingSchema>;

export const tableSideSchema = z.object({
  id: z.string(),
  name: z.string(),
  bot: z.enum(LEVELS).nullable(),
  standIn: z.literal(true).optional().describe('The bot plays for a person, who can take the side back.'),
});
export type TableSide = z.infer<typeof tableSideSchema>;

const headingSchema = z.object({
  id: idSchema,
  ruleset: z.string(),
  title: z.string(),
  sides: z.array(tableSideSchema),
  seat: seatSchema.describe('A player with no side plays both, on one screen.'),
  toAct: z.string().nullable().describe('Null once the game is over.'),
});

const listedTableSchema = headingSchema.extend({
  round: z.int(),
  roundName: z.string().describe('The game’s own word for a round.'),
  waiting: z.boolean().describe('It is the turn of this seat.'),
});
export type ListedTable = z.infer<typeof listedTableSchema>;

const viewSchema = described<GameTypes['view']>('The position, as this seat knows it.');
const seenSchema = z.array(described<GameTypes['seen']>('An event, as this seat learnt of it.'));

const recordSchema = z.object({
  before: viewSchema,
  rounds: z.array(z.object({ round: z.int(), seen: seenSchema })),
});
export type TableRecord = z.infer<typeof recordSchema>;

const revisionSchema = z
  .int()
  .min(0)
  .describe('Of the position as this side knows it. What it cannot see is not counted.');

export const positionSchema = headingSchema.extend({
  briefing: z.string(),
  side: z.string().nullable().describe("Whose view this is. Null for a spectator's."),
  secrets: z.boolean().describe('Whether the sides know different things.'),
  revision: revisionSchema,
  cursor: z.int().describe('Where live updates start.'),
  view: viewSchema,
  recent: recordSchema.describe('This round and the last.'),
  canUndo: z.boolean(),
  answerBy: timeSchema.nullable().describe('When the question now open is answered by default.'),
  clock: z
    .object({ seconds: z.int(), until: timeSchema.nullable().describe('When the side to act runs out of time.') })
    .nullable(),
  forfeit: z.string().nullable().describe('The side that the game was claimed from.'),
  rematch: z.boolean().describe('Whether a rematch has been set up.'),
});
export type TablePosition = z.infer<typeof positionSchema>;

export const seriesPlaceSchema = z.object({
  title: z.string().describe("The campaign's."),
  battle: z.int().describe("This battle's number in it."),
  of: z.int().nullable(),
});

const skirmishSchema = z.object({
  name: z.string(),
  ruleset: z.string(),
  game: z.string().describe("The ruleset's title."),
  title: z.string(),
  briefing: z.string(),
  teaching: z.boolean(),
  units: z.int(),
  series: seriesPlaceSchema.optional(),
});
export type ListedSkirmish = z.infer<typeof skirmishSchema>;

/** A message of a balance run. The last has the report, as a page of HTML. */
export interface BalanceNews {
  played: number;
  report?: string;
}

const sideQuery = z.object({ side: nameSchema.optional().describe('On one screen, the side that is being shown.') });

/** Skirmishes. The host has a spectator's knowledge at a table, and plays only from a player's seat. */
export const TABLE_ROUTES = {
  'GET /api/skirmishes': { summary: 'The bundled skirmishes', access: ['host'], reply: z.array(skirmishSchema) },
  'GET /api/skirmishes/:scenario/map': { summary: 'A small picture of its map', access: ['host'], reply: 'file' },
  'POST /api/balance': {
    summary: 'Have bots play the "file" of a form. Each event has the games `played`, and the last a `report` in HTML',
    access: ['host'],
    query: z.object({ games: z.coerce.number<number>().int().min(1).max(10_000) }),
    upload: 'form',
    reply: 'events',
  },
  'GET /api/tables': {
    summary: 'The tables at which the caller has a seat, the newest first',
    access: 'anyone',
    reply: z.array(listedTableSchema),
  },
  'POST /api/tables': {
    summary: 'Start a bundled skirmish. A browser is signed in as its player',
    access: ['host'],
    body: z.strictObject({ scenario: nameSchema, ...arrangementSchema.shape }),
    reply: seatingSchema,
  },
  'POST /api/tables/import': {
    summary: 'Start a skirmish from a form: a scenario or saved game as "file", and its map as "picture"',
    access: ['host'],
    query: arrangementSchema,
    upload: 'form',
    reply: seatingSchema,
  },
  'GET /api/tables/:game': { summary: 'The position', access: AT_TABLE, query: sideQuery, reply: positionSchema },
  'POST /api/tables/:game/commands': {
    summary: 'Play a line of short notation. With an old revision nothing is done, unless the line is good at any time',
    access: PLAYERS,
    query: sideQuery,
    body: z.strictObject({ revision: revisionSchema, line: z.string().max(2000) }),
    reply: positionSchema,
  },
  'POST /api/tables/:game/undo': {
    summary: "Take back the side's last command",
    access: PLAYERS,
    query: sideQuery,
    body: z.strictObject({ revision: revisionSchema }),
    reply: positionSchema,
  },
  'POST /api/tables/:game/links': {
    summary: "A link for spectators, or to a side's seat. Only the host makes one for another's side",
    access: AT_TABLE,
    body: z.strictObject({ role: z.enum(['player', 'spectator']), side: nameSchema.optional() }),
    reply: newLinkSchema,
  },
  'POST /api/tables/:game/rematch': {
    summary: 'Sit down to the same scenario again, with the sides swapped. Both players come to the same table',
    access: PLAYERS,
    reply: seatingSchema,
  },
  'GET /api/tables/:game/replay': {
    summary: 'The whole game as the seat saw it or, once it is over, with nothing hidden',
    access: AT_TABLE,
    query: sideQuery,
    reply: recordSchema,
  },
  'GET /api/tables/:game/export': { summary: 'The saved game, once it is over', access: AT_TABLE, reply: 'file' },
} as const satisfies Record<string, Route>;
