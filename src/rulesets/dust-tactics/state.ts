import type { Tile } from '../../geometry/index.ts';
import type { Board, Result, SkirmishSide, Terms, TokenSymbol } from '../../kernel/index.ts';

export const COMMAND_SKILLS = ['officer', 'mechanic', 'medic'] as const;
/** The skills that are used once a game, and last for the round. */
export const FEATS = ['assault', 'berserk', 'all-in-one'] as const;
const TRAITS = ['artillery-strike', 'spotter', 'jump', 'agile', 'damage-resilient', 'black-ops'] as const;
export const SKILLS = [...COMMAND_SKILLS, ...TRAITS, ...FEATS] as const;
export type Feat = (typeof FEATS)[number];
export type CommandSkill = (typeof COMMAND_SKILLS)[number];
export type Skill = (typeof SKILLS)[number];

export const ACTIONS = 2;
/** The square of a unit that has yet to enter. */
export const OFF_BOARD = -1;

/** What a weapon rolls against one armour. */
export interface WeaponEntry {
  /** `each` is a die for each of the target's figures. */
  dice: number | 'each';
  /** For each hit. `kill` destroys the target. */
  damage: number | 'kill';
}

export interface Weapon {
  id: string;
  name: string;
  /** In squares, or artillery, close combat or unlimited. */
  range: number | 'A' | 'C' | 'U';
  /** By armour, from 1. Null is a dash. */
  infantry: (WeaponEntry | null)[];
  vehicle: (WeaponEntry | null)[];
  reload: boolean;
  /** Null unless it is limited. */
  shots: number | null;
  ignoresCover: boolean;
  sniper: boolean;
  burst?: boolean;
  flame?: boolean;
  /** Its entries' damage is how many dice each hit throws. */
  phaser?: boolean;
  /** The figures that carry it, by their place in the profile. */
  carriers: number[];
}

/** A unit type with every default filled in. A vehicle or a hero is one figure with several health. */
export interface Profile {
  name: string;
  symbol: TokenSymbol;
  points: number;
  class: 'infantry' | 'vehicle';
  squad: boolean;
  armour: number;
  health: number;
  move: number;
  fast: boolean;
  figures: string[];
  weapons: Weapon[];
  /** The figures that have each skill. */
  skills: Partial<Record<Skill, number[]>>;
}

export interface Numbers {
  hitFaces: number;
  initiativeDice: number;
  fastSquares: number;
  artilleryMinimum: number;
  defaultShots: number;
  mechanicHealth: number;
  medicFigures: number;
  /** A game that was begun before these rules were known has none of them, and so keeps its dice and results. */
  vehicleCover?: boolean;
  enemyCorners?: boolean;
  squadsStopVehicles?: boolean;
  deepStructures?: boolean;
  exposedHeroes?: boolean;
}

/** Its lists are replaced and never changed, so that copies of a battle can share them. */
export interface Unit {
  id: string;
  side: string;
  type: string;
  tile: Tile;
  health: number;
  /** Its figures, with the one that it would lose last at the front. The first `health` of them are alive. */
  ranks: readonly number[];
  /** For each weapon, the shots left: 1 for one that is loaded or never runs out. */
  ammunition: readonly number[];
  activated: boolean;
  usedSkill: boolean;
  /** Whether it has moved this round. */
  moved?: boolean;
  /** A squad's hero and a hero's squad, while both live. */
  hero?: string;
  squad?: string;
  /** A hero takes its squad's damage until it has this much health left. */
  keep?: number;
  /** The feats that it has used in this game, and those of them that it used this round. */
  spent?: readonly Feat[];
  boosts?: readonly Feat[];
  /** When and where a unit that starts off the board may enter. */
  arrival?: { round: number; tiles: readonly Tile[] };
}

/** What one side must do to win. The other wins by stopping it. */
export type Mission = { side: string } & ({ aim: 'hold' } | { aim: 'break-through'; tiles: Tile[]; units: number });

export interface DustScenario {
  title: string;
  terms: Terms;
  board: Board;
  numbers: Numbers;
  mission?: Mission;
  /** The types that are fielded. */
  types: Record<string, Profile>;
  /** In order of id. */
  units: Unit[];
}

/** A game of Dust Tactics. Nothing in it is secret, so it is also every seat's view. */
export interface Battle extends Omit<DustScenario, 'title'> {
  sides: SkirmishSide[];
  round: number;
  result: Result | null;
  toAct: string;
  /** Whether `toAct` has won the initiative and has yet to say who starts. */
  choosing: boolean;
  /** The unit part-way through its activation, which the next three fields are about. */
  active: string | null;
  actionsLeft: number;
  attacked: boolean;
  usedFast: boolean;
  /** The unit that an officer has ordered to activate again. */
  ordered: string | null;
  /** Replaced and never changed. */
  openDoors: readonly string[];
}
