import { z } from 'zod';
import { LIMITS } from '../../kernel/index.ts';
import { sideSchemas } from '../../skirmish/index.ts';
import { COMMAND_SKILLS, FEATS } from './state.ts';

const name = z.string().max(LIMITS.idLength);

const aimSchema = z.strictObject({
  target: name,
  weapon: name.optional().describe('By default, every weapon that can fire and is not named elsewhere.'),
  shots: z.int().min(0).max(1_000_000).optional().describe('What a limited weapon spends.'),
  pick: name.optional().describe('The figure that a sniper aims at.'),
});
export type WeaponAim = z.infer<typeof aimSchema>;

const aims = z.array(aimSchema).min(1).max(24);

export const commandSchema = z.discriminatedUnion('type', [
  sideSchemas.first,
  z.strictObject({ type: z.literal('move'), unit: name, to: z.int().min(0) }),
  z.strictObject({ type: z.literal('jump'), unit: name, to: z.int().min(0) }),
  z.strictObject({ type: z.literal('shoot'), unit: name, aims }),
  z.strictObject({ type: z.literal('sustain'), unit: name, aims }),
  z.strictObject({ type: z.literal('reload'), unit: name, weapon: name.optional() }),
  z.strictObject({ type: z.literal('skill'), unit: name, skill: z.enum(COMMAND_SKILLS), target: name }),
  z.strictObject({ type: z.literal('feat'), unit: name, skill: z.enum(FEATS) }),
  z.strictObject({ type: z.literal('strike'), unit: name, gun: name, aims: aims.describe('The first is the call.') }),
  z.strictObject({ type: z.literal('open'), unit: name, door: name }),
  z.strictObject({ type: z.literal('protect'), unit: name, figure: name }),
  z.strictObject({ type: z.literal('keep'), unit: name, health: z.int().min(0).max(999) }),
  z.strictObject({ type: z.literal('done'), unit: name }),
  sideSchemas.passAll,
  sideSchemas.resign,
]);

export type DustCommand = z.infer<typeof commandSchema>;
export type UnitCommand = Extract<DustCommand, { unit: string }>;
export type AttackCommand = Extract<DustCommand, { aims: WeaponAim[] }>;

export const COMMAND_TYPES = commandSchema.options.map((option) => option.shape.type.value);
