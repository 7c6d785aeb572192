import { z } from 'zod';
import type { PictureReading } from '../../campaign/pictures/index.ts';
import { nameSchema } from '../../kernel/index.ts';
import { COMMANDERS, described, hashSchema, roundSchema, type Route } from './route.ts';

const coordinate = z.number().min(-1e6).max(1e6);
const tap = z.strictObject({
  pixel: z.tuple([coordinate, coordinate]).describe('From the top left of the picture, after any EXIF rotation.'),
  tile: z.string().max(40).describe('The tile whose middle is there, such as C4.'),
});

export const DRAWING_ROUTES = {
  'POST /api/campaigns/:game/drawings': {
    summary: "Read the orders that are drawn on an uploaded picture, by one side's map. It changes nothing",
    access: COMMANDERS,
    body: z.strictObject({
      round: roundSchema,
      picture: hashSchema,
      side: nameSchema.optional().describe("For the GM: whose map it is. The first side's by default."),
      taps: z.array(tap).length(2).optional().describe('Places the picture by hand.'),
    }),
    reply: described<PictureReading>(
      'Its `outcome`: `refused` or `not-placed` with a `reason`, or `placed` with its `placement`, `marks` and `sayings`.',
    ),
  },
} as const satisfies Record<string, Route>;
