import { z } from 'zod';
import type { Dispatches } from '../../campaign/dispatch/index.ts';
import { ONLOOKERS, type Route } from './route.ts';

const ofSide = z.object({
  as: z.string().max(40).optional().describe('For the GM: the side. By default, the first that is not neutral.'),
});

const texts = z.array(z.string()).describe('Each is one Discord message, in Markdown.');
const stories = z.array(z.object({ messages: texts, picture: z.string().optional().describe("A picture's hash.") }));

const dispatchesSchema: z.ZodType<Dispatches> = z.object({
  round: z.int(),
  side: z.string(),
  headline: z.string(),
  stories,
  battlegroups: z.array(
    z.object({
      battlegroup: z.string().nullable().describe('Null for the units that are in none.'),
      name: z.string(),
      messages: texts,
      stories,
      maps: z.int().describe('How many maps it has, from `map-1.png` on.'),
    }),
  ),
});

export const DISPATCH_ROUTES = {
  'GET /api/campaigns/:game/rounds/:round/dispatches': {
    summary: "A published round's headline for a side, and the messages for each of its battlegroups",
    access: ONLOOKERS,
    query: ofSide,
    reply: dispatchesSchema,
  },
  'GET /api/campaigns/:game/rounds/:round/dispatches/:picture': {
    summary: "A side's `planning.png` or `round.gif`, or a battlegroup's `map-1.png` or its clean copy `clean-1.png`",
    access: ONLOOKERS,
    query: ofSide.extend({
      battlegroup: z.string().max(100).optional().describe('Left out for the units that are in none.'),
    }),
    reply: 'file',
  },
} as const satisfies Record<string, Route>;
