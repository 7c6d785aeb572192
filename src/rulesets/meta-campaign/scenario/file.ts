import { z } from 'zod';
import { COMPASS } from '../../../geometry/index.ts';
import {
  areaSchema,
  idSchema,
  LIMITS,
  nameSchema,
  placeSchema,
  scenarioFields,
  sideFields,
} from '../../../kernel/index.ts';
import { dataChangesSchema } from './changes.ts';
import { EDITION_NAMES } from './editions.ts';
import { pastSchema, payoutSchema } from './season.ts';
import { itemName } from '../orders/step.ts';
import { damage } from './arms.ts';
import { orderSchema, SUBSYSTEMS } from '../orders/order.ts';
import { EFFECT_STATS, LAYERS, TEMPLATE_FIELDS } from '../state.ts';
import { freeName, missionFields } from '../mission/file.ts';
import { stanceFileSchema } from '../mission/stance.ts';
import { AWAY } from '../mission/state.ts';

/** A campaign as a person writes it. The GM's commands take units, structures and effects in these same shapes. */

const count = z.int().min(0).max(100_000);

export const unitFileSchema = z.strictObject({
  id: idSchema.describe('Its callsign.'),
  side: idSchema,
  type: nameSchema,
  at: placeSchema
    .optional()
    .describe('A tile or [x, y]. Left out in orbit, aboard a transport, or to be spread over its zone.'),
  health: count.optional().describe('FS or Hits left. Full by default.'),
  facing: z.enum(COMPASS).optional(),
  layer: z.enum(LAYERS).optional().describe('For aircraft. Airborne by default.'),
  battlegroup: freeName.optional(),
  player: freeName.optional(),
  upgrades: z.array(nameSchema).max(50).optional(),
  supply: count.optional().describe('Full by default.'),
  broken: z.array(z.enum(SUBSYSTEMS)).max(2).optional(),
  passengers: z.array(idSchema).max(1000).optional(),
  aboard: idSchema.optional().describe('The transport that carries it: another way to write passengers.'),
  dugIn: z.boolean().optional(),
  armed: z.boolean().optional(),
  ill: z.boolean().optional(),
  visibility: z.enum(['revealed', 'hidden']).optional(),
  standing: orderSchema.omit({ unit: true }).optional().describe('An order that carries over.'),
  equipment: z.array(itemName).max(50).optional().describe('Items by name. One that is not known is kept as a note.'),
  spent: z.record(itemName, count).optional().describe('Uses or shots spent, by item or weapon.'),
  ready: z.record(itemName, count).optional().describe('The round from which an item can be used again.'),
  active: z.record(itemName, count).optional().describe('The last round in which an item that was used still acts.'),
  deployed: z.boolean().optional().describe('A gun that is set up.'),
  brawl: z.array(idSchema).max(100).optional().describe('The enemies that it is in a brawl with.'),
  burnt: count.optional().describe('The fuel that an orbital has used.'),
  fires: count.optional().describe('The fires burning in an orbital.'),
  away: z.enum(AWAY).optional().describe('It is off the map, alive.'),
  stance: stanceFileSchema.optional(),
});
export type UnitFile = z.infer<typeof unitFileSchema>;

export const structureFileSchema = z.strictObject({
  id: idSchema.optional(),
  kind: nameSchema,
  at: placeSchema,
  side: idSchema.optional(),
  hits: count.optional(),
  supply: count.optional(),
  hidden: z.boolean().optional().describe('Other sides do not know of it until they see it.'),
});
export type StructureFile = z.infer<typeof structureFileSchema>;

export const effectFileSchema = z.strictObject({
  label: z.string().min(1).max(80),
  stat: z.enum(EFFECT_STATS),
  change: z.int().min(-1000).max(1000),
  side: idSchema.optional(),
  units: z.array(idSchema).min(1).max(LIMITS.units).optional(),
  area: z.array(areaSchema).min(1).optional(),
  rounds: count
    .min(1)
    .optional()
    .describe('How many rounds it lasts, from the open one. By default, until it is lifted.'),
});
export type EffectFile = z.infer<typeof effectFileSchema>;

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
  payout: payoutSchema.optional().describe('What players are paid at the end. Whatever is left out is a house value.'),
  season: pastSchema.optional().describe('The records of earlier campaigns, as `sandtable carry` writes them.'),
});
export type CampaignFile = z.infer<typeof campaignFileSchema>;
