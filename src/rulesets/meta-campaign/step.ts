import { z } from 'zod';
import { COMPASS, type Point } from '../../geometry/index.ts';
import { copy, LIMITS, nameSchema, pointSchema, textSchema } from '../../kernel/index.ts';

export const SUBSYSTEMS = ['mobility', 'weapon'] as const;
export type Subsystem = (typeof SUBSYSTEMS)[number];

// prettier-ignore
export const ACTION_TYPES = [
  'load', 'unload', 'set-up', 'pack-up', 'bombard', 'funnel', 'heal', 'repair', 'crew-repair', 'construct', 'entrench', 'dig-in',
  'emplace', 'resupply', 'supply-drop', 'rearm', 'land', 'take-off', 'orbit', 'deploy', 'fight-fire', 'use', 'special',
] as const;
export type ActionType = (typeof ACTION_TYPES)[number];

/** A standard action costs Speed, and a primary one the attack. Some take half or all of a unit's Speed, and some nothing. */
export type Price = 'standard' | 'primary' | 'half' | 'all' | 'free';

interface ActionKind {
  name: string;
  rule: string;
  /** What it usually costs. `priceOf` has the exceptions. */
  price: Price;
}

export const ACTION_KINDS: Record<ActionType, ActionKind> = {
  load: { name: 'Load', rule: 'FC-26', price: 'standard' },
  unload: { name: 'Unload', rule: 'FC-26', price: 'standard' },
  'set-up': { name: 'Set Up', rule: 'FC-23', price: 'standard' },
  'pack-up': { name: 'Pack Up', rule: 'FC-23', price: 'standard' },
  bombard: { name: 'Bombard', rule: 'FC-24', price: 'primary' },
  funnel: { name: 'Funnel', rule: 'FC-25', price: 'primary' },
  heal: { name: 'Heal', rule: 'FC-20', price: 'primary' },
  repair: { name: 'Repair', rule: 'FC-21', price: 'standard' },
  'crew-repair': { name: 'Crew Repair', rule: 'FC-21', price: 'all' },
  construct: { name: 'Construct', rule: 'FC-22', price: 'standard' },
  entrench: { name: 'Entrench', rule: 'FC-22', price: 'primary' },
  'dig-in': { name: 'Dig In', rule: 'FC-18', price: 'all' },
  emplace: { name: 'Emplace', rule: 'FC-23', price: 'standard' },
  resupply: { name: 'Resupply', rule: 'FC-27', price: 'standard' },
  'supply-drop': { name: 'Supply Drop', rule: 'FC-27', price: 'primary' },
  rearm: { name: 'Rearm', rule: 'FC-29', price: 'primary' },
  land: { name: 'Land', rule: 'FC-28', price: 'standard' },
  'take-off': { name: 'Take Off', rule: 'FC-28', price: 'standard' },
  orbit: { name: 'Orbit', rule: 'FC-28', price: 'half' },
  deploy: { name: 'Deploy', rule: 'FC-28', price: 'half' },
  'fight-fire': { name: 'Fight Fire', rule: 'FC-31', price: 'primary' },
  use: { name: 'Use', rule: 'FC-32', price: 'standard' },
  special: { name: 'Special', rule: 'MC-51', price: 'standard' },
};

const point: z.ZodType<Point> = pointSchema;

/** What an action is done to. An order of one action carries these itself, and an order of steps on each step. */
export const detailFields = {
  /** The place fired on, built on, repaired, unloaded at, deployed to from orbit, or at which an item is used. */
  at: point.optional(),
  /** The unit or structure struck, charged, funnelled, healed, repaired, resupplied, loaded or unloaded. */
  target: nameSchema.optional(),
  /** For Aid, who comes first; for Load and Unload, the passengers when there are several. */
  others: z.array(nameSchema).max(50).optional(),
  /** For Construct, the kind to build. */
  structure: nameSchema.optional(),
  /** For Repair and Crew Repair, what to mend. `subsystem` is whichever is broken. */
  mend: z.enum(['hits', 'subsystem', ...SUBSYSTEMS]).optional(),
  /** For Aid, what to treat instead of wounds. */
  treat: z.enum(['illness', 'civilians']).optional(),
};

export type Details = z.infer<z.ZodObject<typeof detailFields>>;

export function detailsOf({ at, target, others, structure, mend, treat }: Details): Details {
  return copy({ at, target, others, structure, mend, treat });
}

export const itemName = z.string().min(1).max(80);

/** The most steps in one order. */
export const MOST_STEPS = 40;

/**
 * One move or action of an order (FC-2). The review takes the nearest word for some: `construct` of a trench is `entrench`,
 * `dig-in` with a gun as its target is `emplace`, a gun's `deploy` is `set-up`, and a fighter's `resupply` is `rearm`.
 */
export const stepSchema = z.strictObject({
  action: z.enum(['move', ...ACTION_TYPES]),
  /** For a move, its waypoints. */
  path: z.array(point).max(LIMITS.waypoints).optional(),
  ...detailFields,
  /** For Funnel, the way that the target is driven. */
  direction: z.enum(COMPASS).optional(),
  /** For Use, an item or a weapon with limited ammunition, by any of its names. */
  item: itemName.optional(),
  /** For a special action, what the player asks for. */
  text: textSchema.optional(),
});
export type Step = z.infer<typeof stepSchema>;

/** A step of an accepted order, worked out on what the unit's side knows. */
export interface PlanStep {
  action: Step['action'];
  target: string | null;
  /** The label of where a move ends, or of where an action is done or aimed. */
  tile: string | null;
  /** In Speed. */
  cost: number;
  /** It takes the place of the unit's attack. */
  primary?: true;
  /** The unit's share of a Load or Unload that the other party ordered (FC-26). */
  implied?: true;
  /** Where the unit expects to stand as the step begins. Null off the map. */
  from: Point | null;
  /** For a move, its waypoints led round obstacles, with any that are too far. */
  route?: Point[];
  /** The step as it was accepted. */
  given: Step;
}
