import { z } from 'zod';
import { nameSchema } from '../../kernel/index.ts';

/** A `recruit` holds a battlegroup's link, and can only claim one of its callsigns. */
export const GAME_ROLES = ['gm', 'taccom', 'player', 'spectator', 'recruit'] as const;
export type Role = 'host' | (typeof GAME_ROLES)[number];

export const GM = ['gm'] as const;
export const STAFF = ['gm', 'taccom'] as const;
export const COMMANDERS = ['gm', 'taccom', 'player'] as const;
export const ONLOOKERS = ['gm', 'taccom', 'player', 'spectator'] as const;

export interface Route {
  summary: string;
  /** The roles that may call it. In a game the host sits as its GM. */
  access: 'anyone' | readonly Role[];
  query?: z.ZodObject;
  body?: z.ZodType;
  /** For a body that is not JSON: a picture's bytes, or a form with files. */
  upload?: 'picture' | 'form';
  /** Which of `LIMITS` a JSON body is held to, if `requestBytes` is too little. */
  limit?: 'formBytes' | 'armyBytes' | 'fileBytes';
  /** JSON, a file, or server-sent events. */
  reply: z.ZodType | 'file' | 'events';
}

export const idSchema = z.string().regex(/^[\w-]{1,64}$/, 'This is not an id.');
export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/, "This is not a picture's hash.");
export const roundSchema = z.int().min(1).max(1_000_000);
export const timeSchema = z.iso.datetime({ offset: true, error: 'Write a time like 2030-01-31T18:00:00Z.' });
export const labelSchema = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .regex(/^\P{Cc}*$/u, 'This must be one line of text.');
export const keySchema = labelSchema.describe('Any text, new for each request. A retry with it has no second effect.');
export const doneSchema = z.object({ done: z.literal(true) });

export const REPORT_FILES = ['report.md', 'report.html', 'intentions.png', 'result.png'] as const;
export type ReportFile = (typeof REPORT_FILES)[number];

/** What each `:name` in a path stands for. */
export const PARAMETERS = {
  game: idSchema,
  seat: idSchema,
  link: idSchema,
  hash: hashSchema,
  pane: z.string().regex(/^\d{1,2}-\d{1,6}-\d{1,6}$/, 'No pane is called this.'),
  unit: nameSchema,
  scenario: idSchema,
  round: z.coerce.number<number>().pipe(roundSchema),
  file: z.enum(REPORT_FILES),
  backup: z.string().regex(/^[^\p{Cc}/\\:.][^\p{Cc}/\\:]{0,150}\.db$/u, 'No backup is called this.'),
  picture: z
    .string()
    .regex(/^(?:planning\.png|round\.gif|(?:map|clean)-[1-9]\d{0,3}\.png)$/, 'No picture is called this.'),
};

/** One of the ruleset's own structures. The server only sends these, so they are described and not checked. */
export function described<T>(description: string): z.ZodType<T> {
  return z.looseObject({}).describe(description) as z.ZodType as z.ZodType<T>;
}

export const revisionsSchema = z.record(z.string().max(400), z.string().max(64).nullable());

/** The part of a body that guards it against replacing what its author has not seen. */
export const guarded = {
  revisions: revisionsSchema
    .optional()
    .describe('By id, the revisions that this change was made from: null for a thing that was not there.'),
};
