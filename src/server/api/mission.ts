import { z } from 'zod';
import { textSchema } from '../../kernel/index.ts';
import { deploymentCommands } from '../../rulesets/meta-campaign/mission/commands.ts';
import { COMMANDERS, doneSchema, GM, guarded, keySchema, roundSchema, type Route } from './route.ts';

const notesSchema = z.object({ notes: textSchema });

export const MISSION_ROUTES = {
  'POST /api/campaigns/:game/deployment': {
    summary: "Place some of the seat's own units in their zone, hold them in reserve, or withdraw them",
    access: COMMANDERS,
    limit: 'formBytes',
    body: z.strictObject({
      round: roundSchema,
      key: keySchema.optional(),
      command: z.discriminatedUnion('type', deploymentCommands),
    }),
    reply: doneSchema,
  },
  'GET /api/campaigns/:game/notes': { summary: "The GM's private notes", access: GM, reply: notesSchema },
  'PUT /api/campaigns/:game/notes': {
    summary: "Replace the GM's private notes. A roll back leaves them alone",
    access: GM,
    body: z.strictObject({ ...notesSchema.shape, ...guarded }),
    reply: notesSchema,
  },
} as const satisfies Record<string, Route>;
