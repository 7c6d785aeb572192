import type { Compass, Point, Tile } from '../geometry/index.ts';
import type { Board } from './board.ts';

/** A position as something to draw. A ruleset makes one from a view, so the drawing needs no rules and holds no secrets. */
export interface Scene {
  title: string;
  subtitle: string;
  board: Board;
  /** How each of the board's terrain kinds looks. */
  looks: Record<string, TerrainLook>;
  sides: SceneSide[];
  tokens: Token[];
  fixtures: Fixture[];
  marks: Mark[];
  /** The ids of the board's doors that stand open. */
  openDoors: string[];
  /** The tiles that the viewer can see; the rest are dimmed. Left out when nothing is fogged. */
  seenTiles?: Tile[];
}

// prettier-ignore
export const TERRAIN_LOOKS = [
  'woods', 'hill', 'water', 'cliff', 'rough', 'marsh', 'town', 'road', 'field', 'hedge', 'rock', 'building', 'floor', 'crates', 'barricade',
  'tank-traps',
] as const;
export type TerrainLook = (typeof TERRAIN_LOOKS)[number];

export interface SceneSide {
  id: string;
  name: string;
  /** The outline of its tokens, so that sides differ by shape as well as by colour. */
  frame: 'friend' | 'hostile' | 'neutral' | 'unknown';
  /** `#rrggbb`, if the scenario chose one. */
  colour?: string;
}

// prettier-ignore
export const SYMBOLS = [
  'infantry', 'medic', 'engineer', 'artillery', 'recon', 'mech', 'mechanised', 'armour', 'armoured-artillery', 'supply', 'truck',
  'fighter', 'bomber', 'air-transport', 'helicopter', 'command', 'observer', 'sniper', 'anti-tank', 'machine-gun', 'special-forces',
  'bunker', 'civilian', 'bug-swarm', 'bug-spitter', 'bug-brute', 'bug-flyer', 'bug-queen',
] as const;
export type TokenSymbol = (typeof SYMBOLS)[number];

export interface Token {
  /** A unit's id, or a figure's such as `U.2`. */
  id: string;
  /** The unit that a figure belongs to. */
  unit?: string;
  side: string;
  symbol: TokenSymbol;
  /** The hash of a picture that is drawn in place of the symbol, where it is to hand. */
  art?: string;
  /** Its battlegroup, whose colour it wears in place of its side's. */
  group?: { name: string; colour: string };
  /** It is none of the reader's concern, so it and its marks are drawn faintly. */
  dimmed?: boolean;
  at: Point;
  /** Inches across. */
  size: number;
  facing?: Compass;
  health?: { now: number; full: number };
  /** `spent` has acted this round; `remembered` is where an enemy was last seen. */
  status?: 'active' | 'spent' | 'destroyed' | 'remembered';
  /** A word or two each, such as "dug in" or "broken". */
  badges?: string[];
}

// prettier-ignore
export const FIXTURE_LOOKS = [
  'bridge', 'trench', 'sandbags', 'wire', 'tank-traps', 'hospital', 'depot', 'airfield', 'bunker', 'objective',
] as const;
export type FixtureLook = (typeof FIXTURE_LOOKS)[number];

/** Something that stands on the map and is no unit. */
export interface Fixture {
  id: string;
  look: FixtureLook;
  at: Point;
  /** Inches across. */
  size: number;
  label?: string;
  /** Who owns or holds it. */
  side?: string;
  health?: { now: number; full: number };
}

/** Orders and results, drawn over the ground. `unit` and `target` tie a mark to those tokens, wherever a stack fans them out. */
export type Mark = { unit?: string; label?: string } & (
  | { kind: 'path'; style: PathStyle; points: Point[]; facing?: Compass; target?: string }
  | { kind: 'spot'; style: SpotStyle; at: Point }
  | { kind: 'tiles'; style: TilesStyle; tiles: Tile[] }
  | {
      kind: 'ring';
      style: 'reach' | 'range' | 'sight' | 'rear' | 'flank' | 'blast';
      at: Point;
      radius: number;
      arc?: Arc;
    }
);

/** The part of a ring that is drawn, if not all. */
export interface Arc {
  /** The way that its middle points. */
  towards: Compass;
  degrees: number;
}

/** `beyond` is the part of a path that the unit will not get to; `trail` is where a unit has been. */
// prettier-ignore
export type PathStyle =
  | 'advance' | 'assault' | 'maneuver' | 'skirmish' | 'bombard' | 'defensive-fire' | 'air-strike' | 'support' | 'beyond'
  | 'trail' | 'hit' | 'miss' | 'push' | 'sight' | 'rush' | 'evasive' | 'charge' | 'stealth' | 'funnel';

// prettier-ignore
export type SpotStyle =
  | 'hold' | 'dig-in' | 'land' | 'take-off' | 'construct' | 'support' | 'problem' | 'damage' | 'heal' | 'blast' | 'selected' | 'target';

export type TilesStyle =
  | 'bombarded'
  | 'covered'
  | 'reach'
  | 'effect'
  | 'cover'
  | 'smoke'
  | 'zone'
  | 'wave'
  | 'enemy-reach'
  | 'enemy-fire'
  | 'blast';
