import { z } from 'zod';
import type { Route } from './route.ts';
import { AT_TABLE, PLAYERS, seatingSchema, seriesPlaceSchema } from './tables.ts';

const standingSchema = seriesPlaceSchema.extend({
  results: z
    .array(z.object({ title: z.string(), winner: z.string().nullable() }))
    .describe('Of each battle that is over.'),
  story: z.string().describe('What came of this battle. Empty until it is over.'),
  goesOn: z.boolean().describe('Whether this battle is over and another follows.'),
  begun: z.boolean().describe('Whether a player has gone on to it.'),
});
export type SeriesStanding = z.infer<typeof standingSchema>;

/** Campaigns of skirmishes, which scenario files call a series. */
export const SERIES_ROUTES = {
  'GET /api/tables/:game/series': {
    summary: 'How the campaign that this battle is part of stands, or null if it is part of none',
    access: AT_TABLE,
    reply: z.object({ series: standingSchema.nullable() }),
  },
  'POST /api/tables/:game/next': {
    summary: "Sit down to the campaign's next battle, on the same side. Both players come to the same table",
    access: PLAYERS,
    reply: seatingSchema,
  },
} as const satisfies Record<string, Route>;
