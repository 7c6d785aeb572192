import { z } from 'zod';
import { idSchema, LIMITS, nameSchema, placeSchema, textSchema } from '../../kernel/index.ts';
import { dataChangesSchema } from './data/changes.ts';
import { effectFileSchema, structureFileSchema, unitFileSchema } from './mission/piece-files.ts';
import { colourFileSchema } from './scenario/file.ts';
import { orderNoteSchema, orderSchema } from './order.ts';
import { command, missionCommands, storyFields } from './mission/commands.ts';

const unitChangesSchema = unitFileSchema.omit({ id: true, passengers: true }).partial();
export type UnitChanges = z.infer<typeof unitChangesSchema>;

const unseen = z
  .boolean()
  .optional()
  .describe('By default, a side that cannot see it go keeps it on its map. False takes it off every map at once.');

/** The GM's changes to a position, between rounds or in the middle of one. */
export const editSchema = z.discriminatedUnion('type', [
  command('add-unit', { unit: unitFileSchema }),
  command('move-unit', { unit: idSchema, to: placeSchema }),
  command('edit-unit', { unit: idSchema, changes: unitChangesSchema }),
  command('reveal-unit', { unit: idSchema, visibility: z.enum(['revealed', 'hidden', 'by-sight']).optional() }),
  command('remove-unit', { unit: idSchema, unseen }),
  /** Adds a structure, or replaces the one with its id. */
  command('place-structure', { structure: structureFileSchema }),
  command('remove-structure', { structure: idSchema, unseen }),
  command('set-bombardment', { tile: placeSchema, by: idSchema, loss: z.int().min(0).max(1000) }),
  command('add-effect', { effect: effectFileSchema }),
  command('lift-effect', { label: z.string().max(80) }),
  command('narrate', { text: textSchema.min(1), ...storyFields }),
  ...missionCommands,
]);
export type Edit = z.infer<typeof editSchema>;

/** The GM's last word on one unit in one round. */
export const overruleSchema = z.strictObject({
  /** In place of the order that it was given. */
  order: orderSchema.optional(),
  /** The one weapon that the rest is for. By default `target` is for all of them, and `roll` and `damage` for the first to fire. */
  weapon: z.string().min(1).max(80).optional(),
  /** Who it attacks; null to hold its fire. */
  target: nameSchema.nullable().optional(),
  /** The total that its dice show. */
  roll: z.int().min(0).max(10_000).optional(),
  /** The damage that its attack does, whatever the arithmetic. */
  damage: z.int().min(0).max(10_000).optional(),
  /** The target that `roll` or `damage` was meant for. If the unit now attacks another, they are stale and left out. */
  against: nameSchema.optional(),
  /** How it ends the round, whatever happened to it. */
  outcome: unitChangesSchema.optional(),
  /** No loss takes its last FS or Hit, and the round goes on from there. A health in `outcome` wins. */
  spare: z.literal(true).optional(),
  /** The answer to its special order. */
  ruling: textSchema.optional(),
  /** Why, for the report. */
  note: textSchema.optional(),
});
export type Overrule = z.infer<typeof overruleSchema>;

export const STAGES = ['start', 'after-movement', 'after-combat', 'end'] as const;
export type Stage = (typeof STAGES)[number];

/** Something that the GM writes into the round: words for the report, changes to the position, or both. */
export const interludeSchema = z.strictObject({
  stage: z.enum(STAGES),
  text: textSchema.optional(),
  ...storyFields,
  edits: z.array(editSchema).max(1000).optional(),
});
export type Interlude = z.infer<typeof interludeSchema>;

const notes = z.array(orderNoteSchema).max(LIMITS.units * 4);

const resolveSchema = command('resolve', {
  /** At most one for a unit, in any order. */
  orders: z.array(orderSchema).max(LIMITS.units),
  /** What reading the posts found. A unit with a problem and no order holds, and its standing order ends. */
  problems: notes.optional(),
  warnings: notes.optional(),
  overrules: z.record(nameSchema, overruleSchema).optional(),
  interludes: z.array(interludeSchema).max(1000).optional(),
  /** It is played under MC-75 to MC-77. That is written in as it is recorded, so a round on record without it replays as it was. */
  errata: z.literal(1).optional(),
});
export type ResolveCommand = z.infer<typeof resolveSchema>;

/** Every command is the GM's. Players give orders, which the GM's `resolve` carries. */
export const commandSchema = z.discriminatedUnion('type', [
  resolveSchema,
  ...editSchema.options,
  command('change-rules', {
    changes: dataChangesSchema,
    refit: z
      .boolean()
      .optional()
      .describe(
        'By default, units gain the health and Supply that their type gains. With false they stay as they are.',
      ),
  }),
  command('colour-battlegroup', {
    ...colourFileSchema.shape,
    colour: colourFileSchema.shape.colour.nullable().describe('Null gives it its usual colour again.'),
  }),
  command('set-art', {
    unitType: nameSchema,
    picture: z.hash('sha256').nullable().describe("An uploaded picture's hash. Null brings the type's symbol back."),
  }),
  command('end-campaign', { winner: idSchema.nullable(), reason: textSchema.min(1) }),
]);
export type CampaignCommand = z.infer<typeof commandSchema>;
