import { z } from 'zod';
import type { Standings } from '../../campaign/season/standings.ts';
import { payoutSchema, type Past } from '../../rulesets/meta-campaign/data/season.ts';
import {
  described,
  doneSchema,
  GM,
  guarded,
  idSchema,
  labelSchema,
  ONLOOKERS,
  roundSchema,
  timeSchema,
  type Route,
} from './route.ts';

const seasonSchema = z.object({
  sides: z
    .array(described<Standings>("A side's players with their attendance, damage and kills, and its roll of the dead."))
    .describe("For the GM, each side that has players. For anyone else, the seat's own."),
  past: described<Past>('The records that were carried here from earlier campaigns.').nullable(),
  payout: payoutSchema.required().describe('The rules in force.'),
});
export type Season = z.infer<typeof seasonSchema>;

const carriedSchema = z.object({
  id: idSchema.nullable().describe("The new campaign's. Null for a preview."),
  title: z.string(),
  side: z.string().describe('The side that the survivors join.'),
  survivors: z.array(z.string()),
  fallen: z.array(z.string()),
  seats: z.int().describe('How many seats go on, with their links.'),
  notes: z.array(z.string()).describe('Whatever had to be changed or left behind.'),
});
export type Carried = z.infer<typeof carriedSchema>;

const journalEntrySchema = z.object({
  id: z.int(),
  round: roundSchema.describe('The round that was open.'),
  by: z.string().describe("The seat's name."),
  at: timeSchema,
  lines: z.array(z.string()),
  things: z.array(z.string()).describe('The ids, as revisions have them, of what it changed.'),
});
export type JournalEntry = z.infer<typeof journalEntrySchema>;

export const SEASON_ROUTES = {
  'GET /api/campaigns/:game/season': {
    summary: "Each player's attendance, damage and kills so far, and the roll of the dead",
    access: ONLOOKERS,
    reply: seasonSchema,
  },
  'GET /api/campaigns/:game/payout': {
    summary: 'The payout sheet as CSV, a row to a player',
    access: GM,
    reply: 'file',
  },
  'PUT /api/campaigns/:game/payout': {
    summary: "Set the payout's rules. One that is left out is the scenario's, or a house value",
    access: GM,
    limit: 'formBytes',
    body: z.strictObject({ rules: payoutSchema, ...guarded }),
    reply: doneSchema,
  },
  'GET /api/campaigns/:game/next': {
    summary: 'The bundled scenarios that the next campaign could be',
    access: GM,
    reply: z.array(z.object({ name: z.string(), title: z.string(), edition: z.string().optional() })),
  },
  'POST /api/campaigns/:game/next': {
    summary:
      "Go on from an ended campaign with its survivors, seats and Discord set-up, to a bundled `scenario` or a form's `file` and `picture`",
    access: GM,
    query: z.object({
      scenario: labelSchema.optional(),
      preview: z.enum(['true', 'false']).optional().describe('Say what would be carried, and change nothing.'),
    }),
    upload: 'form',
    reply: carriedSchema,
  },
  'GET /api/campaigns/:game/journal': {
    summary: 'Who changed what and when, the latest first, 200 at a time',
    access: GM,
    query: z.object({ before: z.coerce.number<number>().int().min(1).max(1e9).optional().describe("An entry's id.") }),
    reply: z.object({ entries: z.array(journalEntrySchema), more: z.boolean() }),
  },
} as const satisfies Record<string, Route>;
