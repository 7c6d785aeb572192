import { z } from 'zod';
import { nameSchema } from '../../kernel/index.ts';
import {
  COMMANDERS,
  doneSchema,
  GAME_ROLES,
  hashSchema,
  guarded,
  idSchema,
  labelSchema,
  ONLOOKERS,
  STAFF,
  timeSchema,
  type Route,
} from './route.ts';

export const seatSchema = z
  .object({
    id: idSchema,
    role: z.enum(['host', ...GAME_ROLES]),
    name: z.string(),
    game: idSchema.nullable().describe('Null for the host.'),
    side: z.string().nullable().describe('Whose knowledge it has. Null for the GM, and for a spectator of no side.'),
    battlegroup: z.string().nullable().describe('A Tac-Com or a recruit with none has the whole side.'),
    unit: z.string().nullable(),
  })
  .meta({ id: 'Seat' });
export type SeatInfo = z.infer<typeof seatSchema>;

const gameSummarySchema = z.object({
  id: idSchema,
  ruleset: z.string(),
  title: z.string(),
  round: z.int(),
  deadline: timeSchema.nullable(),
  ended: z.boolean(),
  seats: z.array(seatSchema).describe('The seats held in it, the one used by default first.'),
});
export type GameSummary = z.infer<typeof gameSummarySchema>;

export const newLinkSchema = z.object({
  id: idSchema,
  url: z.string().describe('Shown only this once.'),
  token: z.string().describe('The part of the URL after #. It is also a bearer token.'),
});
export type NewLink = z.infer<typeof newLinkSchema>;

const invitationSchema = z.object({ seat: seatSchema, link: newLinkSchema });
export type Invitation = z.infer<typeof invitationSchema>;

const listedSeatSchema = seatSchema.extend({
  links: z.array(
    z.object({
      id: idSchema,
      createdAt: timeSchema,
      by: z.string().nullable().describe('Who made it, if that is known.'),
    }),
  ),
  units: z.array(z.string()).optional().describe("For a campaign's player, every unit that the seat holds."),
});
export type ListedSeat = z.infer<typeof listedSeatSchema>;

const newSeatSchema = z.strictObject({
  role: z.enum(GAME_ROLES),
  name: labelSchema.optional(),
  side: nameSchema.optional().describe('For a Tac-Com, a recruit or a spectator.'),
  battlegroup: labelSchema.optional(),
  unit: nameSchema.optional().describe('For a player.'),
});
export type NewSeat = z.infer<typeof newSeatSchema>;

const callsignSchema = z.object({
  unit: z.string(),
  type: z.string().describe("The type's name."),
  side: z.string(),
  battlegroup: z.string().nullable(),
  player: z.string().nullable().describe('Who has claimed it, or else who the roster says plays it.'),
  claimed: z.boolean(),
});
export type Callsign = z.infer<typeof callsignSchema>;

/** Signing in, and what every kind of game has: seats, links, pictures and live updates. */
export const SEAT_ROUTES = {
  'GET /api/health': {
    summary: 'Whether the server can reach its database',
    access: 'anyone',
    reply: z.object({ ok: z.literal(true), version: z.string() }),
  },
  'GET /api/openapi.json': { summary: 'This description', access: 'anyone', reply: z.looseObject({}) },
  'GET /api/session': {
    summary: 'The games and seats that the caller holds',
    access: 'anyone',
    reply: z.object({ host: z.boolean(), games: z.array(gameSummarySchema) }),
  },
  'POST /api/session': {
    summary: "Exchange a link's token for a cookie, keeping the seats already held",
    access: 'anyone',
    body: z.strictObject({ token: z.string().max(200) }),
    reply: z.object({
      seat: seatSchema,
      game: z.object({ id: idSchema, ruleset: z.string() }).nullable().describe('The game to open.'),
    }),
  },
  'DELETE /api/session': {
    summary: 'Sign this browser out of one seat, or of all',
    access: 'anyone',
    query: z.object({ seat: idSchema.optional() }),
    reply: doneSchema,
  },
  'DELETE /api/host/links': {
    summary: "Revoke every host's link but the one in use",
    access: ['host'],
    reply: doneSchema,
  },
  'GET /api/scenarios': {
    summary: 'The bundled scenarios',
    access: ['host'],
    reply: z.array(
      z.object({ name: z.string(), ruleset: z.string(), title: z.string(), edition: z.string().optional() }),
    ),
  },
  'GET /api/scenarios/:scenario': {
    summary: "The text of a bundled scenario's file",
    access: ['host'],
    reply: z.object({ text: z.string() }),
  },
  'DELETE /api/games/:game': { summary: 'Delete a game for good', access: ['host'], reply: doneSchema },
  'GET /api/games/:game/events': {
    summary: 'Live updates, as server-sent events. Last-Event-ID resumes them',
    access: ONLOOKERS,
    query: z.object({
      after: z.coerce.number<number>().int().min(0).optional().describe('The cursor to start from.'),
      greet: z
        .literal('true')
        .optional()
        .describe('Start with an event named greeting, which shows that the stream gets through.'),
    }),
    reply: 'events',
  },
  'GET /api/games/:game/changes': {
    summary: 'The live updates since a cursor, to poll where server-sent events do not get through',
    access: ONLOOKERS,
    query: z.object({
      after: z.coerce.number<number>().int().min(0).optional().describe('The cursor of the last reply.'),
    }),
    reply: z.object({ cursor: z.int(), changes: z.array(z.looseObject({ type: z.string() })) }),
  },
  'POST /api/games/:game/pictures': {
    summary:
      "Store a picture, for an order, a story or the map to cite, or as token art. The body is the picture's bytes",
    access: COMMANDERS,
    upload: 'picture',
    reply: z.object({ hash: hashSchema }),
  },
  'GET /api/games/:game/pictures/:hash': {
    summary: "The map's picture, an order's, or the token art of a type that the seat has met",
    access: ONLOOKERS,
    reply: 'file',
  },
  'GET /api/games/:game/pictures/:hash/panes': {
    summary: 'The size in pixels of a large picture, which can be fetched in panes',
    access: ONLOOKERS,
    reply: z.object({
      size: z
        .object({ width: z.int(), height: z.int() })
        .nullable()
        .describe('Null if it is small enough to fetch whole.'),
    }),
  },
  'GET /api/games/:game/pictures/:hash/panes/:pane': {
    summary: 'Pane HALVINGS-COLUMN-ROW, from 0-0-0: 512 pixels square, and 2 more wherever it has a neighbour',
    access: ONLOOKERS,
    reply: 'file',
  },
  'GET /api/games/:game/seats': {
    summary: 'The seats that the caller manages',
    access: STAFF,
    reply: z.array(listedSeatSchema),
  },
  'POST /api/games/:game/seats': {
    summary: 'Make a seat and its first link. A Tac-Com makes players and recruits',
    access: STAFF,
    body: newSeatSchema,
    reply: invitationSchema,
  },
  'PATCH /api/games/:game/seats/:seat': {
    summary: 'Rename a seat, or change which units its player has',
    access: STAFF,
    body: z.strictObject({
      name: labelSchema.optional(),
      unit: nameSchema.optional().describe("In place of the seat's own."),
      add: nameSchema.optional().describe('A unit to command as well.'),
      drop: nameSchema.optional().describe('One of several, to release.'),
      ...guarded,
    }),
    reply: seatSchema,
  },
  'DELETE /api/games/:game/seats/:seat': {
    summary: 'Remove a seat with its links, which releases its callsign',
    access: STAFF,
    reply: doneSchema,
  },
  'POST /api/games/:game/seats/:seat/links': { summary: 'Another link to a seat', access: STAFF, reply: newLinkSchema },
  'DELETE /api/games/:game/seats/:seat/links/:link': {
    summary: 'Revoke a link, and sign out whoever came in by it',
    access: STAFF,
    reply: doneSchema,
  },
  'GET /api/campaigns/:game/callsigns': {
    summary: 'The living units that can be claimed or are, and by whom',
    access: [...COMMANDERS, 'recruit'],
    reply: z.array(callsignSchema),
  },
  'POST /api/campaigns/:game/claims': {
    summary:
      "Claim a callsign. A browser is signed in as its player, and the link is the player's own. A second claim under the same name joins the first",
    access: ['recruit'],
    body: z.strictObject({ unit: nameSchema, name: labelSchema }),
    reply: invitationSchema,
  },
} as const satisfies Record<string, Route>;
