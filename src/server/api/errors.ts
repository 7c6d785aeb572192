import { z } from 'zod';
import { noteSchema, orderRowSchema } from './orders.ts';

export const STATUSES = {
  invalid: 400,
  'signed-out': 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'wrong-round': 409,
  'out-of-date': 409,
  locked: 409,
  'too-large': 413,
  refused: 422,
  'too-many-requests': 429,
  internal: 500,
  unavailable: 503,
  'disk-full': 507,
} as const;

export const failureSchema = z
  .object({
    error: z.enum(Object.keys(STATUSES) as (keyof typeof STATUSES)[]),
    message: z.string().describe('A sentence to show.'),
    rule: z.string().optional().describe('The rule that refused it.'),
    problems: z.array(noteSchema).optional().describe('Each order that was refused.'),
    rows: z.array(orderRowSchema).optional().describe('The orders that someone else changed first, as they now are.'),
    changed: z
      .array(z.object({ id: z.string(), revision: z.string().nullable(), value: z.unknown() }))
      .optional()
      .describe('The other things that someone else changed first, as they now are: null if removed.'),
  })
  .meta({ id: 'Failure' });

/** The body of every reply that is not a success. */
export type Failure = z.infer<typeof failureSchema>;
