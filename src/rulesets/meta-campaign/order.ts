import { z } from 'zod';
import { COMPASS, type Point } from '../../geometry/index.ts';
import { LIMITS, nameSchema, pointSchema, textSchema } from '../../kernel/index.ts';
import { detailFields, MOST_STEPS, stepSchema, type PlanStep } from './step.ts';

export { SUBSYSTEMS, type Subsystem } from './step.ts';

/** Those of every edition. A campaign's own are `editionOf(campaign).orders`. */
// prettier-ignore
export const ORDER_TYPES = [
  'advance', 'assault', 'hold', 'maneuver', 'dig-in', 'skirmish', 'bombard', 'defensive-fire', 'air-strike', 'construct', 'repair',
  'crew-repair', 'aid', 'resupply', 'load', 'unload', 'land', 'take-off', 'orbit', 'deploy', 'special', 'evasive', 'charge', 'stealth',
] as const;
export type OrderType = (typeof ORDER_TYPES)[number];

interface OrderKind {
  name: string;
  rule: string;
  /** Whether the order needs a path, may have one, or keeps the unit where it is. */
  moves: 'must' | 'may' | 'no';
  /** Whether the unit also picks a target and attacks. */
  attacks: boolean;
}

export const ORDER_KINDS: Record<OrderType, OrderKind> = {
  advance: { name: 'Advance', rule: 'MC-9', moves: 'must', attacks: true },
  assault: { name: 'Assault', rule: 'MC-23', moves: 'must', attacks: true },
  hold: { name: 'Hold', rule: 'MC-9', moves: 'no', attacks: true },
  maneuver: { name: 'Maneuver', rule: 'MC-10', moves: 'must', attacks: false },
  'dig-in': { name: 'Dig In', rule: 'MC-27', moves: 'no', attacks: true },
  skirmish: { name: 'Skirmish', rule: 'MC-25', moves: 'may', attacks: true },
  bombard: { name: 'Bombard', rule: 'MC-29', moves: 'no', attacks: false },
  'defensive-fire': { name: 'Defensive Fire', rule: 'MC-31', moves: 'no', attacks: false },
  'air-strike': { name: 'Air Strike', rule: 'MC-33', moves: 'may', attacks: false },
  construct: { name: 'Construct', rule: 'MC-35', moves: 'may', attacks: true },
  repair: { name: 'Repair', rule: 'MC-38', moves: 'may', attacks: true },
  'crew-repair': { name: 'Crew Repair', rule: 'MC-39', moves: 'no', attacks: false },
  aid: { name: 'Aid', rule: 'MC-41', moves: 'may', attacks: true },
  resupply: { name: 'Resupply', rule: 'MC-43', moves: 'may', attacks: true },
  load: { name: 'Load', rule: 'MC-43', moves: 'may', attacks: true },
  unload: { name: 'Unload', rule: 'MC-43', moves: 'may', attacks: true },
  land: { name: 'Land', rule: 'MC-44', moves: 'may', attacks: false },
  'take-off': { name: 'Take Off', rule: 'MC-44', moves: 'may', attacks: true },
  orbit: { name: 'Orbit', rule: 'MC-45', moves: 'no', attacks: false },
  deploy: { name: 'Deploy', rule: 'MC-46', moves: 'may', attacks: true },
  special: { name: 'Special', rule: 'MC-51', moves: 'may', attacks: true },
  evasive: { name: 'Evasive', rule: 'FC-5', moves: 'may', attacks: true },
  charge: { name: 'Melee Charge', rule: 'FC-6', moves: 'may', attacks: true },
  stealth: { name: 'Stealth', rule: 'FC-8', moves: 'may', attacks: true },
};

const point: z.ZodType<Point> = pointSchema;
const groupName = z.string().min(1).max(200);

/**
 * One unit's order for a round. It may yet be illegal: `reviewOrders` says.
 *
 * Where orders have steps, the review also takes an order of one action, such as `{ type: 'bombard', at }` or
 * `{ type: 'aid', path, target }`, and the order types of FC-9. The plan's order then has one of the edition's own types, every
 * step, and in `path` the waypoints of all its moves.
 */
export const orderSchema = z.strictObject({
  unit: nameSchema,
  /** `join` takes its type and destination from the unit or group named in `with`. */
  type: z.enum([...ORDER_TYPES, 'join']),
  with: groupName.optional(),
  /** Units that give one order under one name move as a group, which others can join by that name. */
  group: groupName.optional(),
  /** The waypoints after the unit's own position. The last is the destination. */
  path: z.array(point).max(LIMITS.waypoints).optional(),
  facing: z.enum(COMPASS).optional(),
  ...detailFields,
  /** Moves and actions, done as listed (FC-2). If none is a move, `path` is one that comes before them. */
  steps: z.array(stepSchema).max(MOST_STEPS).optional(),
  /** Where orders have steps: false to hold fire, and true to attack even on Stealth (FC-8). */
  attack: z.boolean().optional(),
  /** "Until I arrive", or on a join "stay with the group": it carries over to later rounds. */
  standing: z.boolean().optional(),
  /** For a special order, what the player asks for. */
  text: textSchema.optional(),
  /** Role-play, kept for the report. */
  rp: textSchema.optional(),
});
export type Order = z.infer<typeof orderSchema>;

/** A problem, which makes a unit hold, or a warning, which does not. */
export const orderNoteSchema = z.object({
  /** Null when the post could not be tied to one unit. */
  unit: nameSchema.nullable(),
  rule: z.string().max(20),
  reason: textSchema,
});
export type OrderNote = z.infer<typeof orderNoteSchema> & {
  /** Orders that the player may have meant, each legal as far as can be told. */
  readings?: Order[];
};

/** An accepted order, worked out on what the unit's side knows. */
export interface Plan {
  unit: string;
  type: OrderType;
  /** The order to carry out: for a join, with the group's type and path filled in. */
  order: Order;
  /** Where the unit will go, from its own position on, round any obstacles. One point if it stays; none while off the map. */
  route: Point[];
  /** The rest of a path that is too long, from where the route ends. */
  beyond: Point[];
  /** Inches of movement that it may spend. */
  budget: number;
  /** The label of the destination, or of the tile fired on or built in. */
  tile: string | null;
  /** Where orders have steps: each with its cost, and the Speed that the unit has and that they spend. */
  steps?: PlanStep[];
  speed?: { has: number; spent: number };
  /** The name of its group, or the callsign of the unit that the group follows. */
  group?: string;
  /** Set when this is a standing order from an earlier round. */
  carried?: true;
}

export interface Review {
  /** In order of id. */
  plans: Plan[];
  problems: OrderNote[];
  warnings: OrderNote[];
  /** The living units with no accepted order, in order of id. */
  missing: string[];
}
