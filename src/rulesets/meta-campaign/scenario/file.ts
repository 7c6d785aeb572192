import { z } from 'zod';
import { idSchema, LIMITS, placeSchema, pointSchema, scenarioFields, sideFields } from '../../../kernel/index.ts';
import { count, effectFileSchema, structureFileSchema, unitFileSchema } from '../mission/piece-files.ts';
import { dataChangesSchema } from '../data/changes.ts';
import { EDITION_NAMES } from '../data/editions.ts';
import { pastSchema, payoutSchema } from '../data/season.ts';
import { itemName } from '../step.ts';
import { damage } from '../data/arms.ts';
import { TEMPLATE_FIELDS } from '../state.ts';
import { freeName, missionFields } from '../mission/file.ts';

/** A campaign as a person writes it. */

export const colourFileSchema = z.strictObject({
  side: idSchema,
  battlegroup: freeName,
  colour: sideFields.colour.unwrap(),
});

export const campaignFileSchema = z.strictObject({
  ruleset: z.literal('meta-campaign'),
  edition: z.enum(EDITION_NAMES).optional().describe("The wiki's rules, by default, or Free Company V5."),
  ...scenarioFields,
  round: count.min(1).optional(),
  fog: z.boolean().optional().describe('Short for rules.fog.'),
  sides: z
    .array(z.strictObject({ ...sideFields, allies: z.array(idSchema).optional(), neutral: z.boolean().optional() }))
    .min(1)
    .max(LIMITS.sides),
  colours: z.array(colourFileSchema).max(1000).optional().describe('For battlegroups, in place of their usual ones.'),
  ...dataChangesSchema.shape,
  units: z.array(unitFileSchema).max(LIMITS.units).optional(),
  ...missionFields,
  structures: z.array(structureFileSchema).max(LIMITS.units).optional(),
  bombarded: z
    .array(
      z.strictObject({ tile: placeSchema, by: idSchema.describe("The guns' side."), loss: count.min(1).optional() }),
    )
    .max(LIMITS.units)
    .optional(),
  effects: z.array(effectFileSchema).max(1000).optional(),
  zones: z
    .array(
      z.strictObject({
        label: itemName,
        at: placeSchema,
        radius: z.number().min(0).max(1000).optional(),
        rounds: count.min(1).optional(),
        side: idSchema.optional(),
        blocksSight: z.boolean().optional(),
        watches: z.boolean().optional(),
        damage: damage.optional(),
        ap: count.optional(),
      }),
    )
    .max(LIMITS.units)
    .optional()
    .describe('Smoke, fire and scouts that items have put on the map.'),
  stealth: z
    .record(idSchema, z.enum(['unnoticed', 'exposed']))
    .optional()
    .describe('Units whose Stealth holds, and stealthy vehicles that have given themselves away.'),
  lastSeen: z
    .array(z.strictObject({ by: idSchema, unit: idSchema, at: placeSchema, round: count.optional() }))
    .max(LIMITS.units)
    .optional()
    .describe('Where a side last saw units that are now out of its sight.'),
  fieldNames: z
    .record(z.string().min(1).max(80), z.enum(TEMPLATE_FIELDS))
    .optional()
    .describe("The campaign's own names for the order template's fields."),
  orders: z
    .string()
    .max(LIMITS.fileBytes)
    .optional()
    .describe("The opening round's orders, as a channel's text or in short notation."),
  tabletop: z
    .strictObject({
      points: z
        .array(z.strictObject({ table: pointSchema.describe('X and Z on the table.'), map: pointSchema }))
        .max(2)
        .optional()
        .describe('The known points that line its table up with the map.'),
      unlisted: z
        .array(idSchema)
        .max(LIMITS.units)
        .optional()
        .describe('Units that are known only by their tokens, for a roster to name.'),
    })
    .optional()
    .describe('What an import keeps of a Tabletop Simulator save.'),
  payout: payoutSchema.optional().describe('What players are paid at the end. Whatever is left out is a house value.'),
  season: pastSchema.optional().describe('The records of earlier campaigns, as `sandtable carry` writes them.'),
});
export type CampaignFile = z.infer<typeof campaignFileSchema>;
