import { z } from 'zod';
import type { Point } from '../../geometry/index.ts';
import { LIMITS, pointSchema } from '../../kernel/index.ts';
import { sideSchemas } from '../../skirmish/index.ts';

const name = z.string().max(LIMITS.idLength);
const point: z.ZodType<Point> = pointSchema;
const unit = name;
const door = name;
/** Where a move ends, after any points that it must pass. */
const path = z.array(point).min(1).max(LIMITS.waypoints);

const shot = z.strictObject({ type: z.literal('attack'), target: name });
const grenade = z.strictObject({ type: z.literal('grenade'), at: point });
const power = z.strictObject({ type: z.literal('power'), power: name, target: name.optional() });
const strike = z.discriminatedUnion('type', [shot, grenade, power]);

/** A weapon, a grenade or a power: what fills the place of an attack in an action. */
export type Strike = z.infer<typeof strike>;
export type PowerUse = z.infer<typeof power>;

export const commandSchema = z.discriminatedUnion('type', [
  sideSchemas.first,
  z.strictObject({ type: z.literal('move'), unit, path }),
  z.strictObject({ type: z.literal('run'), unit, path }),
  shot.extend({ unit }),
  grenade.extend({ unit }),
  power.extend({ unit }),
  z.strictObject({ type: z.literal('move-attack'), unit, path, strike }),
  z.strictObject({ type: z.literal('attack-move'), unit, strike, path }),
  z.strictObject({ type: z.literal('move-open'), unit, path, door }),
  z.strictObject({ type: z.literal('open-move'), unit, door, path: path.optional() }),
  z.strictObject({ type: z.literal('open-attack'), unit, door, strike }),
  z.strictObject({ type: z.literal('pass'), unit }),
  z.strictObject({ type: z.literal('push'), unit, teammate: name }),
  sideSchemas.passAll,
  sideSchemas.resign,
]);
export type HaloCommand = z.infer<typeof commandSchema>;

export const COMMAND_TYPES = commandSchema.options.map(({ shape }) => shape.type.value);

/** What a character does with its own activation. */
export type CharacterAction = Exclude<Extract<HaloCommand, { unit: string }>, { type: 'push' }>;
export type ActionType = CharacterAction['type'];

export const ACTION_RULES: Record<ActionType, string> = {
  move: 'HT-5',
  run: 'HT-6',
  attack: 'HT-7',
  grenade: 'HT-22',
  power: 'HT-14',
  'move-attack': 'HT-8',
  'attack-move': 'HT-9',
  'move-open': 'HT-10',
  'open-move': 'HT-11',
  'open-attack': 'HT-12',
  pass: 'HT-14',
};

export function strikeOf(action: CharacterAction): Strike | null {
  if (action.type === 'attack' || action.type === 'grenade' || action.type === 'power') return action;
  return 'strike' in action ? action.strike : null;
}
