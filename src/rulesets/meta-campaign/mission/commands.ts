import { z } from 'zod';
import { idSchema, LIMITS, nameSchema, mapSchema, placeSchema, textSchema } from '../../../kernel/index.ts';
import { areasSchema, freeName, objectiveFileSchema, waveFileSchema } from './file.ts';

export const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

const picture = z.string().min(1).max(500).describe("A picture's hash, or in a GM's file, its name in that folder.");

/** Who is told a story, and what comes with it. */
export const storyFields = {
  audience: z.array(idSchema).max(LIMITS.sides).optional().describe('The sides that are told. By default, everyone.'),
  battlegroups: z.array(freeName).min(1).max(1000).optional().describe('It is sent to these battlegroups.'),
  channel: z
    .string()
    .regex(/^\d{1,20}$/, "Give the channel's id, which is a long number, in quotes.")
    .optional()
    .describe('The Discord channel that it is posted in. By itself, it tells no side.'),
  picture: picture.optional(),
};

const units = z.array(idSchema).min(1).max(LIMITS.units);

const anywhere = z.literal(true).optional().describe('For the GM alone: whatever the zones and the round.');

/** What a unit's own people may do between rounds, as far as the rules let them. */
export const deploymentCommands = [
  command('deploy-units', {
    units,
    anywhere,
    at: placeSchema.optional().describe('By default, spread over the zone.'),
  }),
  command('reserve-units', { units, anywhere }),
  command('withdraw-units', { units, anywhere }),
] as const;

export const missionCommands = [
  /** Adds an objective, or replaces the one with its id, which keeps its holder and state unless they are given. */
  command('set-objective', { objective: objectiveFileSchema }),
  command('remove-objective', { objective: idSchema }),
  /** Plans a wave, or replaces the one with its id. */
  command('add-wave', { wave: waveFileSchema }),
  command('cancel-wave', { wave: idSchema }),
  command('set-zone', {
    zone: freeName.describe('A battlegroup or a side.'),
    area: areasSchema.nullable().describe('Null takes the zone away.'),
  }),
  command('set-briefing', {
    text: textSchema,
    was: textSchema
      .optional()
      .describe("The scenario's briefing, so that what is new in its first change can be told. A server fills it in."),
  }),
  command('change-map', {
    places: z.record(z.string().min(1).max(80), placeSchema.nullable()).optional().describe('Null takes a name away.'),
    clear: areasSchema.optional().describe('Tiles that lose their terrain, before any is added.'),
    terrain: z.record(nameSchema, areasSchema).optional(),
    image: picture.nullable().optional(),
    imageBox: mapSchema.shape.imageBox,
  }),
  ...deploymentCommands,
] as const;

export type MissionCommand = z.infer<(typeof missionCommands)[number]>;
export type DeploymentCommand = z.infer<(typeof deploymentCommands)[number]>;
