import type { Compass, Point, Tile } from '../../geometry/index.ts';
import type { Refusal, Result, Seat } from '../../kernel/index.ts';
import type { Stage } from './commands.ts';
import type { RuleData } from './data/data.ts';
import type { Order, Plan, Subsystem } from './order.ts';
import type { Campaign, Contact, Effect, Layer, Structure, TokenArt, Unit, Zone } from './state.ts';
import type { MissionEvent } from './mission/events.ts';

/** One term of a sum, with the rule behind it. */
export interface Modifier {
  label: string;
  value: number;
  rule: string;
}

/** One factor of a product, likewise. */
export interface Factor {
  label: string;
  times: number;
  rule: string;
}

/** What a unit keeps count of. An empty value clears its count. */
export type Counts = Partial<Pick<Unit, 'supply' | 'spent' | 'ready' | 'active' | 'brawl' | 'burnt' | 'fires'>>;

/** An attack's arithmetic, step by step (MC-22). */
export interface Working {
  /** Such as `d6`, or `3` for fixed damage. */
  dice: string;
  faces: number[];
  /** The faces' total, unless the GM overruled it. */
  roll: number;
  /** The attacker's FS, when it cut the roll down. */
  cappedAt?: number;
  /** The cap came after the modifiers (FC-11). */
  cappedLast?: true;
  modifiers: Modifier[];
  /** Such as Rapid Fire. They come after the cap. */
  factors?: Factor[];
  /** After the cap, the modifiers and the factors. */
  attack: number;
  /** On Assault, the half that does damage, and whether Defence and Armour came off before the halving. */
  assault?: { half: number; afterDefence: boolean };
  defences: Modifier[];
  /** Their total, never below 0. */
  defence: number;
  /** What changed the target's Armour or the attacker's AP from the type's own figure, cover and flanking among them. */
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

/** One weapon's attack. */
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
  /** Its name, if it has one. For a `hazard`, which is no unit's, that of the mines, turret or fire. */
  weapon?: string;
  hazard?: true;
  /** A caught unit's fire at its charger, the charger's strike, or a later round of their brawl. */
  melee?: 'first-fire' | 'charge' | 'brawl';
  /** What the target's Rush multiplied the loss by. */
  rushed?: number;
  /** It started a fire in an orbital. */
  ignited?: true;
  /** The subsystem that it broke, and the d2 that chose it, or if `natural`, the face of the attack's own die. */
  broke?: { subsystem: Subsystem; face: number; natural?: true };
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
  /** All the token art that the seat now knows, if that has changed. */
  art?: TokenArt;
}

/** A story of the GM's. */
export interface Narrated {
  type: 'narrated';
  text: string;
  stage?: Stage;
  /** The sides that may read it, if not everyone may. */
  audience?: string[];
  /** Those of the audience that it is sent to, if not all. */
  battlegroups?: string[];
  /** The id of a Discord channel that it is posted in. Only the GM is told. */
  channel?: string;
  /** By its hash. */
  picture?: string;
}

/** What a change to the rules leaves a unit with. */
export interface Refit {
  unit: string;
  health: number;
  supply: number;
}

export type CampaignEvent =
  // Orders and movement
  | Ordered
  | { type: 'moved'; unit: string; path: Point[]; facing?: Compass; stopped?: 'enemy' | 'obstacle' | 'distance' }
  | { type: 'flew'; unit: string; layer: Layer; at: Point | null; outOfFuel?: true }
  // Steps that take effect on the way; `by` is the engineer that dug a gun in, and `stormed` an enemy in its trench
  | { type: 'set-up'; unit: string; deployed: boolean }
  | { type: 'dug-in'; unit: string; dugIn: boolean; by?: string; stormed?: true }
  | { type: 'used'; unit: string; item: string; at: Point | null }
  | { type: 'zone-added'; zone: Zone }
  | { type: 'landed-badly'; unit: string; face: number }
  // A side is told only of the `watchers` that it sees; `bumped` are those that ran into the unit
  | { type: 'sneaked'; unit: string; face: number; watchers: string[]; bumped: string[] }
  | { type: 'stealth-changed'; stealth: NonNullable<Campaign['stealth']> }
  | Sighted
  // Fire support; `unit` is null for a seat that did not see the gun, and `loss` is the tile's new total
  | { type: 'bombarded'; unit: string | null; by: string; tile: Tile; loss: number }
  | { type: 'covered'; unit: string; tile: Tile }
  | { type: 'funnelled'; unit: string | null; target: string; direction: Compass; from: Point; to: Point }
  // Combat
  | { type: 'charged'; unit: string | null; target: string }
  | Attacked
  | { type: 'supported'; unit: string; infantry: string; target: string; bonus: number }
  | {
      type: 'bombed';
      unit: string | null;
      structure: string;
      at: Point;
      face: number;
      hits: number;
      spent?: true;
      shelled?: true;
    }
  | { type: 'damaged'; unit: string; lost: number; health: number; broken: Subsystem[]; with?: string }
  | { type: 'pushed'; unit: string; from: Point; to: Point }
  | { type: 'backed-off'; unit: string; from: Point; to: Point; seenBy: Seat[] }
  // The survivors' work
  | {
      type: 'aided';
      unit: string;
      patient: string;
      gained: number;
      hospital: boolean;
      roll?: { face: number; cap: number };
    }
  | { type: 'treated'; unit: string; patient: string; face: number; cured: boolean }
  | { type: 'repaired'; unit: string; target: string; mended: 'health' | Subsystem; gained: number; cost: number }
  | { type: 'restored'; unit: string; tile: Tile; cost: number }
  | { type: 'built'; unit: string; structure: string; kind: string; at: Point; cost: number }
  // `amount` is what was given; `gained` what the unit's own Supply rose by, if that differs
  | {
      type: 'resupplied';
      unit: string;
      from: string;
      amount: number;
      rearmed: boolean;
      gained?: number;
      reloaded?: string[];
    }
  | { type: 'loaded'; unit: string; transport: string }
  | { type: 'unloaded'; unit: string; transport: string; at: Point; paradrop: boolean }
  | { type: 'fire-fought'; unit: string; orbital: string }
  | { type: 'burned'; unit: string; fires: number }
  // An accepted order that came to nothing
  | { type: 'failed'; unit: string; rule: string; reason: string }
  // What a unit takes into the next round
  | { type: 'noted'; unit: string; changes: Counts }
  | { type: 'settled'; unit: string; dugIn: boolean; standing?: Order }
  | { type: 'structure-changed'; structure: Structure; byGm?: true }
  | { type: 'bombardment-changed'; tile: Tile; by: string; loss: number; byGm?: true }
  | { type: 'round-ended'; round: number }
  // The GM's; a `stale` overrule no longer fits the round, and says why
  | { type: 'overruled'; unit: string; what: Overruled; text?: string; stale?: string; spared?: true }
  | Narrated
  // With a `cause`, it is no edit of the GM's: the unit came with a wave, or its own people placed it or took it off
  | { type: 'unit-placed'; unit: Unit; added: boolean; cause?: 'wave' | 'deployment' }
  | MissionEvent
  | { type: 'unit-removed'; unit: string; side: string; unseen?: true }
  | { type: 'structure-removed'; structure: string; unseen?: true }
  | { type: 'effect-added'; effect: Effect }
  | { type: 'effect-lifted'; label: string; sides: (string | null)[] }
  | { type: 'battlegroup-coloured'; side: string; battlegroup: string; colour: string | null }
  | { type: 'art-changed'; art: TokenArt }
  | { type: 'rules-changed'; data: RuleData }
  | { type: 'refitted'; units: Refit[] }
  | { type: 'campaign-ended'; result: Result };

export type Overruled = 'order' | 'target' | 'roll' | 'damage' | 'outcome' | 'ruling';

export type EventOf<Type extends CampaignEvent['type']> = Extract<CampaignEvent, { type: Type }>;
