import type { Compass, Point, Tile } from '../../geometry/index.ts';
import type { Refusal, Result, Seat } from '../../kernel/index.ts';
import type { Stage } from './commands.ts';
import type { RuleData } from './scenario/data.ts';
import type { Order, Plan, Subsystem } from './orders/order.ts';
import type { Contact, Effect, Layer, Structure, Unit } from './state.ts';

/** One term of a sum, with the rule behind it. */
export interface Modifier {
  label: string;
  value: number;
  rule: string;
}

/** An attack's arithmetic, step by step (MC-22). */
export interface Working {
  /** Such as `d6`. */
  dice: string;
  faces: number[];
  /** The faces' total, unless the GM overruled it. */
  roll: number;
  /** The attacker's FS, when it cut the roll down. */
  cappedAt?: number;
  modifiers: Modifier[];
  /** After the cap and the modifiers. */
  attack: number;
  /** On Assault, the half that does damage, and whether Defence and Armour came off before the halving. */
  assault?: { half: number; afterDefence: boolean };
  defences: Modifier[];
  /** Their total, never below 0. */
  defence: number;
  /** What changed the target's Armour or the attacker's AP from the type's own figure. */
  armourNotes: Modifier[];
  armour: number;
  ap: number;
  damage: number;
  /** Inches on the ground, tiles in the air. */
  push: number;
}

/** What each living unit was to do. A unit that holds for want of a legal order has a plan too. */
export interface Ordered {
  type: 'ordered';
  unit: string;
  /** `silent` sent nothing; `carried` is a standing order. */
  source: 'ordered' | 'carried' | 'silent' | 'problem';
  plan: Plan;
  problem?: Refusal;
  warnings?: Refusal[];
  /** Effects on its Speed, range and sight, which no attack's arithmetic would show. */
  effects?: Modifier[];
}

export interface Attacked {
  type: 'attacked';
  /** Null, like `from`, for a seat that did not see the attacker. */
  unit: string | null;
  target: string;
  from: Point | null;
  to: Point;
  manner: 'fire' | 'assault' | 'air-strike';
  working: Working;
  /** What the damage costs the target: that much FS, or 1 Hit. */
  loss: number;
  health: 'FS' | 'Hits';
  /** The subsystem that it broke, and the d2 that chose it. */
  broke?: { subsystem: Subsystem; face: number };
  /** The attacker is an aircraft that must now rearm. */
  spent?: true;
  overruled?: ('target' | 'roll' | 'damage')[];
}

/** A change in what one seat knows of the other sides. */
export interface Sighted {
  type: 'sighted';
  seat: Seat;
  /** Contacts that are new or have changed. */
  contacts: Contact[];
  /** The stretches of this round's moves that were seen. */
  trails: { unit: string; points: Point[] }[];
  structures: Structure[];
  forgotten: { units: string[]; structures: string[] };
}

export type CampaignEvent =
  // Orders and movement
  | Ordered
  | { type: 'moved'; unit: string; path: Point[]; facing?: Compass; stopped?: 'enemy' | 'obstacle' | 'distance' }
  | { type: 'flew'; unit: string; layer: Layer; at: Point | null }
  | Sighted
  // Fire support; `unit` is null for a seat that did not see the gun, and `loss` is the tile's new total
  | { type: 'bombarded'; unit: string | null; by: string; tile: Tile; loss: number }
  | { type: 'covered'; unit: string; tile: Tile }
  // Combat
  | Attacked
  | { type: 'supported'; unit: string; infantry: string; target: string; bonus: number }
  | { type: 'bombed'; unit: string | null; structure: string; at: Point; face: number; hits: number; spent?: true }
  | { type: 'damaged'; unit: string; lost: number; health: number; broken: Subsystem[]; with?: string }
  | { type: 'pushed'; unit: string; from: Point; to: Point }
  | { type: 'backed-off'; unit: string; from: Point; to: Point; seenBy: Seat[] }
  // The survivors' work
  | { type: 'aided'; unit: string; patient: string; gained: number; hospital: boolean }
  | { type: 'treated'; unit: string; patient: string; face: number; cured: boolean }
  | { type: 'repaired'; unit: string; target: string; mended: 'health' | Subsystem; gained: number; cost: number }
  | { type: 'restored'; unit: string; tile: Tile; cost: number }
  | { type: 'built'; unit: string; structure: string; kind: string; at: Point; cost: number }
  | { type: 'resupplied'; unit: string; from: string; amount: number; rearmed: boolean }
  | { type: 'loaded'; unit: string; transport: string }
  | { type: 'unloaded'; unit: string; transport: string; at: Point; paradrop: boolean }
  // An accepted order that came to nothing
  | { type: 'failed'; unit: string; rule: string; reason: string }
  // What a unit takes into the next round
  | { type: 'settled'; unit: string; dugIn: boolean; standing?: Order }
  | { type: 'structure-changed'; structure: Structure; byGm?: true }
  | { type: 'bombardment-changed'; tile: Tile; by: string; loss: number; byGm?: true }
  | { type: 'round-ended'; round: number }
  // The GM's; a `stale` overrule no longer fits the round, and says why
  | { type: 'overruled'; unit: string; what: Overruled; text?: string; stale?: string }
  | { type: 'narrated'; text: string; stage?: Stage; audience?: string[] }
  | { type: 'unit-placed'; unit: Unit; added: boolean }
  | { type: 'unit-removed'; unit: string; side: string; unseen?: true }
  | { type: 'structure-removed'; structure: string; unseen?: true }
  | { type: 'effect-added'; effect: Effect }
  | { type: 'effect-lifted'; label: string; sides: (string | null)[] }
  | { type: 'rules-changed'; data: RuleData }
  | { type: 'campaign-ended'; result: Result };

export type Overruled = 'order' | 'target' | 'roll' | 'damage' | 'outcome' | 'ruling';

export type EventOf<Type extends CampaignEvent['type']> = Extract<CampaignEvent, { type: Type }>;
