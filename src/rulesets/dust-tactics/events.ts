import type { Tile } from '../../geometry/index.ts';
import type { Initiative, Result, Table } from '../../kernel/index.ts';
import type { DustCommand } from './commands.ts';
import type { Cover } from './rules/cover.ts';
import type { Battle, CommandSkill, DustScenario, Feat } from './state.ts';

/** An action's shot, both actions' sustained attack, or a gun's answer to an observer. */
export type Manner = 'shoot' | 'sustain' | 'strike';

/** One weapon's dice at one target. */
export interface Fired {
  type: 'fired';
  unit: string;
  target: string;
  weapon: string;
  /** `back` is a defender's blow in close combat. */
  manner: Manner | 'back';
  shots: number;
  carriers: number;
  onBlanks: boolean;
  dice: number[];
  rerolls: number[];
  hits: number;
  cover: Cover;
  saves: number[];
  saved: number;
  /** The dice that a phaser's hits threw. */
  phased?: number[];
  /** The target was only in the way of a flame. */
  stray?: true;
  damage: number;
}

export type DustEvent =
  | { type: 'round-began'; round: number }
  | ({ type: 'initiative' } & Initiative)
  | { type: 'started'; side: string }
  | { type: 'turn'; side: string }
  | { type: 'activated'; unit: string }
  | { type: 'moved'; unit: string; path: Tile[]; fast: boolean }
  | { type: 'jumped'; unit: string; path: [Tile, Tile]; fast: boolean; actions: number }
  | { type: 'boosted'; unit: string; skill: Feat }
  | { type: 'attacked'; unit: string; manner: Manner }
  | Fired
  | { type: 'resisted'; unit: string; dice: number[] }
  /** `ranks` is the squad's new order, where a sniper's pick has upset it. */
  | { type: 'damaged'; unit: string; damage: number; ranks?: number[] }
  | { type: 'reloaded'; unit: string; weapon: string }
  | { type: 'called'; unit: string; target: string; gun: string }
  | { type: 'ordered'; unit: string; target: string; die: number; obeyed: boolean }
  | { type: 'restored'; unit: string; target: string; skill: CommandSkill; health: number }
  | { type: 'opened'; unit: string; door: string }
  | { type: 'protected'; unit: string; ranks: number[] }
  | { type: 'kept'; unit: string; health: number }
  | { type: 'finished'; unit: string; idle: boolean }
  | { type: 'passed'; side: string }
  | ({ type: 'ended' } & Result);

export interface DustTypes {
  scenario: DustScenario;
  state: Battle;
  view: Battle;
  command: DustCommand;
  event: DustEvent;
  seen: DustEvent;
}

export type DustTable = Table<DustTypes>;
