import type { Compass, Point, Tile } from '../../geometry/index.ts';
import type { Board, Result, Seat } from '../../kernel/index.ts';
import type { RuleData } from './data/data.ts';
import type { Past, PayoutRules } from './data/season.ts';
import type { Order, Subsystem } from './order.ts';
import type { Stance } from './mission/stance.ts';
import type { Away, DeploymentZone, Objective, Wave } from './mission/state.ts';

export const LAYERS = ['landed', 'airborne', 'orbit'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Unit {
  /** Its callsign. */
  id: string;
  side: string;
  type: string;
  /** Null in orbit, aboard a transport, and when it is `away`. */
  at: Point | null;
  /** FS or Hits left. A destroyed unit stays, with 0. */
  health: number;
  facing?: Compass;
  /** Aircraft only. */
  layer?: Layer;
  battlegroup?: string;
  player?: string;
  upgrades: string[];
  supply: number;
  broken: Subsystem[];
  /** The transport that carries it. */
  aboard?: string;
  /** It has kept the Dig In order for a round. */
  dugIn: boolean;
  /** False for an aircraft that has attacked and not yet rearmed. */
  armed: boolean;
  ill: boolean;
  /** The GM's word, over what sight would say. */
  visibility?: 'revealed' | 'hidden';
  /** The order that it carries on with if it is given no other. */
  standing?: Order;
  /** Its items by name, one entry a copy, with any that the campaign does not know. */
  equipment?: string[];
  /** By the name of an item or weapon: the uses or shots spent, the round from which it is ready again, and the last that it acts in. */
  spent?: Record<string, number>;
  ready?: Record<string, number>;
  active?: Record<string, number>;
  /** A gun, or a weapon team, that is set up. */
  deployed?: boolean;
  /** The enemies that it is in a brawl with. */
  brawl?: string[];
  /** An orbital's fuel used, and the fires burning in it. */
  burnt?: number;
  fires?: number;
  /** It is off the map, alive. Its passengers are with it. */
  away?: Away;
  /** What the staff has it do in any round for which it has no order. */
  stance?: Stance;
}

export interface Side {
  id: string;
  name: string;
  colour?: string;
  /** Allies share sight and support, and never fire on each other. Always mutual. */
  allies: string[];
  /** Nobody's enemy: civilians, for one. */
  neutral: boolean;
}

export interface Structure {
  id: string;
  kind: string;
  at: Point;
  side?: string;
  /** A destroyed structure stays, with 0. */
  hits: number;
  supply: number;
  /** Other sides do not know of it until they see it. */
  hidden?: boolean;
}

/** Defence that one side's guns have taken from a tile. */
export interface Bombardment {
  tile: Tile;
  by: string;
  loss: number;
}

export const EFFECT_STATS = ['attack', 'defence', 'armour', 'ap', 'speed', 'range', 'sight', 'supportRange'] as const;
export type EffectStat = (typeof EFFECT_STATS)[number];

/** A labelled change to a number. It touches the units that fit every one of `side`, `units` and `tiles` that it has. */
export interface Effect {
  label: string;
  stat: EffectStat;
  change: number;
  side?: string;
  units?: string[];
  tiles?: Tile[];
  /** The last round that it holds for. Without it, until the GM lifts it. */
  until?: number;
}

/** What an item has put on some tiles: smoke and fire, which everyone knows of, or a side's own eyes. */
export interface Zone {
  label: string;
  at: Point;
  /** In tiles round the one that `at` is in. */
  radius: number;
  /** The last round that it holds for. */
  until: number;
  /** Whose eyes, or whose fire: it harms that side's enemies. Smoke has none. */
  side?: string;
  blocksSight?: boolean;
  /** Its side sees as far as `radius` from `at`. */
  watches?: boolean;
  damage?: string | number;
  ap?: number;
}

/** Another side's unit, as it was last seen. */
export interface Contact {
  unit: Unit;
  /** The round that was open when it was last seen; absent while it is in sight. */
  lostIn?: number;
}

/** What one seat knows of the others. */
export interface Intel {
  contacts: Record<string, Contact>;
  structures: Record<string, Structure>;
  /** The token art of the types that it has fielded or met. */
  art?: TokenArt;
  objectives?: Objective[];
}

/** The hash of a picture, by unit type. */
export type TokenArt = Record<string, string>;

/** A colour that the GM chose, as `#rrggbb`. */
export interface BattlegroupColour {
  side: string;
  battlegroup: string;
  colour: string;
}

/** A campaign's position: the whole truth if `viewer` is the referee, and otherwise what that seat knows of it. */
export interface Campaign {
  viewer: Seat;
  title: string;
  round: number;
  result: Result | null;
  board: Board;
  data: RuleData;
  sides: Side[];
  /** By id. A side's view holds its own and its allies' units, those in sight, and the wrecks that it knows of. */
  units: Record<string, Unit>;
  /** In a side's view, the units that it has lost sight of. */
  lastSeen: Record<string, Contact>;
  structures: Record<string, Structure>;
  bombarded: Bombardment[];
  effects: Effect[];
  zones?: Zone[];
  /** A side's view holds its own and its allies'. */
  colours?: BattlegroupColour[];
  /** A side's view holds that of the types that it has fielded or met. */
  art?: TokenArt;
  /** In the truth alone, by id: the units whose Stealth holds, and the stealthy vehicles that gave themselves away (FC-8). */
  stealth?: Record<string, 'unnoticed' | 'exposed'>;
  /** By seat, in the truth alone. */
  intel: Record<Seat, Intel>;
  /** The units and structures that the GM removed unseen, which a seat still believes in. In the truth alone. */
  vanished?: string[];
  /** In a side's view, each is as that side last saw it. */
  objectives?: Objective[];
  /** In a side's view, its own and its allies'. */
  deployment?: DeploymentZone[];
  /** In the truth alone. */
  waves?: Wave[];
  /** Once the GM has changed the scenario's. */
  briefing?: string;
}

export interface CampaignScenario {
  title: string;
  briefing?: string;
  /** The GM's own. */
  notes?: string;
  /** The opening position, before anyone has looked around. */
  position: Campaign;
  /** Orders for the opening round, as a channel's text. */
  orders?: string;
  /** A campaign's own names for the template's fields, such as `{ Handle: 'callsign' }`. */
  fieldNames: Record<string, TemplateField>;
  payout?: Partial<PayoutRules>;
  season?: Past;
  /** How its Tabletop Simulator table lies under the map. */
  lineUp?: KnownPoint[];
}

/** One spot, as X and Z on a Tabletop Simulator table and in inches on the map. */
export interface KnownPoint {
  table: [number, number];
  map: [number, number];
}

export const TEMPLATE_FIELDS = ['callsign', 'type', 'location', 'movement', 'action', 'rp'] as const;
export type TemplateField = (typeof TEMPLATE_FIELDS)[number];
