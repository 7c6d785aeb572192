import { z } from 'zod';
import { COMPASS } from '../../../geometry/index.ts';
import { areaSchema, idSchema, LIMITS, nameSchema, placeSchema } from '../../../kernel/index.ts';
import { orderSchema, SUBSYSTEMS } from '../order.ts';
import { itemName } from '../step.ts';
import { freeName } from './file.ts';
import { stanceFileSchema } from './stance.ts';
import { AWAY } from './state.ts';
import { EFFECT_STATS, LAYERS } from '../state.ts';

/** Units, structures and effects as a person writes them, in a scenario or in a command of the GM's. */

export const count = z.int().min(0).max(100_000);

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
