import { z } from 'zod';
import { areaSchema, idSchema, LIMITS, nameSchema, placeSchema, textSchema } from '../../../kernel/index.ts';
import { itemName } from '../step.ts';
import { stanceFileSchema } from './stance.ts';
import { OBJECTIVE_STATES } from './state.ts';

/** A mission as a person writes it. The GM's commands take these same shapes. */

export const MOST_OBJECTIVES = 200;
export const MOST_WAVES = 1000;

export const freeName = z.union([z.string().max(100), z.int().transform(String)]);
export const areasSchema = z.array(areaSchema).min(1).max(LIMITS.units);

export const objectiveFileSchema = z.strictObject({
  id: idSchema,
  name: z.string().min(1).max(80).optional(),
  at: placeSchema,
  radius: z.number().min(0).max(20).optional().describe('How many tiles away a unit is still at it. 0 by default.'),
  text: textSchema.optional().describe('What is to be done there.'),
  holder: idSchema.nullable().optional().describe('The side that holds it.'),
  state: z.enum(OBJECTIVE_STATES).optional().describe('One that is achieved or failed no longer changes hands.'),
  manual: z.boolean().optional().describe('Only the GM changes its holder.'),
  knownTo: z.array(idSchema).max(LIMITS.sides).optional().describe('The sides that know of it. By default, all.'),
});
export type ObjectiveFile = z.infer<typeof objectiveFileSchema>;

export const waveFileSchema = z.strictObject({
  id: idSchema.optional(),
  round: z.int().min(1).max(100_000).optional().describe('It is on the map as this round opens. By default, at once.'),
  side: idSchema,
  type: nameSchema,
  count: z.int().min(1).max(LIMITS.units),
  area: areasSchema,
  stance: stanceFileSchema.optional(),
  ambush: z.boolean().optional().describe("It appears after that round's moves instead, and attacks at once."),
  name: nameSchema.max(24).optional().describe("What its callsigns begin with. By default, its type's name."),
  battlegroup: freeName.optional(),
  upgrades: z.array(nameSchema).max(50).optional(),
  equipment: z.array(itemName).max(50).optional(),
});
export type WaveFile = z.infer<typeof waveFileSchema>;

/** Fields to spread into the schema of a whole file. */
export const missionFields = {
  deployment: z
    .record(z.string().min(1).max(100), areasSchema)
    .optional()
    .describe('The zone of each battlegroup or side. Its units that have no place of their own are spread over it.'),
  objectives: z.array(objectiveFileSchema).max(MOST_OBJECTIVES).optional(),
  waves: z.array(waveFileSchema).max(MOST_WAVES).optional().describe('Units that arrive later, secret until seen.'),
  notes: textSchema.optional().describe("The GM's own notes, which nobody else is shown."),
};
