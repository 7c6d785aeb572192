import { z } from 'zod';
import type { Point } from '../../geometry/index.ts';
import { LIMITS, pointSchema } from '../../kernel/index.ts';
import { sideSchemas } from '../../skirmish/index.ts';
import { MODES, STANDING_ORDERS } from './state.ts';

const id = z
  .string()
  .min(1)
  .max(2 * LIMITS.idLength);
const unit = id;
const point: z.ZodType<Point> = pointSchema;
const path = z.array(point).min(1).max(LIMITS.waypoints);
/** `target` is a figure, or a unit for the rules to pick a figure from. */
const aim = { target: id, weapon: id.optional() };

export const overwatchSchema = z.union([z.enum(STANDING_ORDERS), z.number().positive().max(1000)], {
  error: 'Expected always, never, ask or a range in inches.',
});

export const fallbackSchema = z.union([z.literal('never'), z.number().positive().max(1000)], {
  error: 'Expected never or a range in inches.',
});

export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('mode'), unit, mode: z.enum(MODES) }),
  z.strictObject({ type: z.literal('move'), unit, figure: id, path }),
  z.strictObject({ type: z.literal('march'), unit, path }),
  z.strictObject({ type: z.literal('fire'), unit, figure: id, ...aim }),
  z.strictObject({ type: z.literal('volley'), unit, ...aim }),
  z.strictObject({ type: z.literal('spot'), unit, target: id.optional() }),
  z.strictObject({ type: z.literal('overwatch'), unit, order: overwatchSchema, fallback: fallbackSchema.optional() }),
  z.strictObject({ type: z.literal('react'), unit, fire: z.boolean() }),
  z.strictObject({ type: z.literal('done'), unit }),
  z.strictObject({ type: z.literal('hold'), unit }),
  z.strictObject({ type: z.literal('interrupt'), unit }),
  sideSchemas.passAll,
  sideSchemas.resign,
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export const COMMAND_TYPES = commandSchema.options.map((option) => option.shape.type.value);
