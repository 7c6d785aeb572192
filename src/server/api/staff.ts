import { z } from 'zod';
import { stanceSchema, type Forecast } from '../../campaign/staff/index.ts';
import { nameSchema } from '../../kernel/index.ts';
import { described, GM, guarded, roundSchema, type Route } from './route.ts';

export const stancesSchema = z.record(nameSchema, stanceSchema);
const heldSchema = z.object({ stances: stancesSchema.describe('By unit. A unit that has none holds.') });

const forecastSchema = z.strictObject({
  round: roundSchema,
  runs: z.int().min(10).max(1000).optional().describe('100 by default. It gives fewer if its time runs out.'),
  seconds: z
    .number()
    .positive()
    .max(100)
    .optional()
    .describe('Its time: by default 10 for each 100 runs, and at least 10.'),
});

/** A message of a forecast that is being made. */
export interface ForecastNews {
  forecast: Forecast;
  wanted: number;
  done: boolean;
}

export const STAFF_ROUTES = {
  'GET /api/campaigns/:game/stances': {
    summary: "The stances that the enemy staff's orders follow. They last from round to round",
    access: GM,
    reply: heldSchema,
  },
  'PATCH /api/campaigns/:game/stances': {
    summary: "Give some units a stance, or with null take it away. Other units' stay",
    access: GM,
    limit: 'armyBytes',
    body: z.strictObject({
      stances: z.record(nameSchema, stanceSchema.nullable()),
      replan: z
        .boolean()
        .optional()
        .describe("Withdraws these units' orders for the open round, so that the change holds at once."),
      ...guarded,
    }),
    reply: heldSchema,
  },
  'POST /api/campaigns/:game/forecast': {
    summary: 'Resolve the open round many times with other dice, and give the likely losses. It changes nothing',
    access: GM,
    body: forecastSchema,
    reply: described<Forecast>('The likely losses of each unit, side and battlegroup.'),
  },
  'POST /api/campaigns/:game/forecast/events': {
    summary:
      'The same as it sharpens. Each event has the `forecast` so far and the runs `wanted`, and the last is `done`',
    access: GM,
    body: forecastSchema,
    reply: 'events',
  },
} as const satisfies Record<string, Route>;
