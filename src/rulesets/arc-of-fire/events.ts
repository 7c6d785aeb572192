import type { Point } from '../../geometry/index.ts';
import type { Result, Table } from '../../kernel/index.ts';
import type { Command } from './commands.ts';
import type { Battle, Fallback, Figure, Mode, Move, Overwatch, Setting, Unit } from './state.ts';

export interface Modifier {
  reason: string;
  change: number;
}

/** A Morale or TAC test, with its working. */
export interface Test {
  faces: number;
  roll: number;
  modifiers: Modifier[];
  score: number;
  passed: boolean;
}

/** What one die of a shot does. */
export type Effect = 'nothing' | 'test' | 'hard-test' | 'wound' | 'out';

export interface Fired {
  type: 'fired';
  unit: string;
  figure: string;
  target: string;
  weapon: string;
  from: Point;
  to: Point;
  factor: number;
  modifiers: Modifier[];
  rolls: number[];
  effects: Effect[];
}

export type Sighting = 'in-the-open' | 'test' | 'firing' | 'event';

export type BattleEvent =
  | { type: 'turn-began'; round: number; deck: string[] }
  /** `skipped` are the units that had given the card up, and `rooted` those that had given up their move on it. */
  | { type: 'drew'; card: string; units: string[]; skipped: string[]; rooted?: string[] }
  /** What the jokers bring: `event` is an entry of the table, and `roll` the face that picked it. */
  | { type: 'befell'; unit: string; event: string; roll: number }
  | { type: 'raced'; rolls: { unit: string; roll: number; tac: number }[]; first: string }
  | { type: 'called'; side: string }
  | { type: 'began'; unit: string }
  /** Notes what a unit has used of its activation. A move is `blind` while any enemy is hidden. */
  | { type: 'tasked'; unit: string; task: 'mode' | 'move' | 'fire' | 'spot'; ids: string[]; blind?: boolean }
  | { type: 'ended'; unit: string }
  | { type: 'discarded' }
  | { type: 'held'; side: string; unit: string; card: string }
  | { type: 'played'; unit: string; card: string; kind: 'held' | 'last' }
  | { type: 'forestalled'; unit: string; side: string }
  | { type: 'passed'; side: string }
  | { type: 'tested'; unit: string; figure?: string; purpose: Purpose; test: Test }
  | {
      type: 'mode-changed';
      unit: string;
      mode: Mode;
      cause: 'order' | 'muddle' | 'scattered' | 'losses' | 'nerve' | 'event';
    }
  | { type: 'overwatch-set'; unit: string; order: Overwatch; fallback?: Fallback }
  /** A stretch of a move, as the enemy sees it if the unit is spotted. Its own side is told only of the whole, `moved`. */
  | { type: 'stepped'; unit: string; figure: string; path: Point[] }
  | { type: 'moved'; unit: string; figure: string; path: Point[] }
  | { type: 'paused'; unit: string; moves: Move[] }
  /** The referee's own note of who has had a chance at a moving figure. */
  | { type: 'watched'; reacted: string[]; glanced: string[] }
  | { type: 'asked'; unit: string; figure: string }
  | { type: 'answered'; unit: string; fire: boolean }
  | { type: 'reacted'; unit: string; target: string }
  /** `test` is given only on finding something, since its modifiers tell of the place. */
  | { type: 'searched'; unit: string; target: string; roll: number; test?: Test }
  | { type: 'spotted'; unit: string; how: Sighting }
  | { type: 'lost'; unit: string; at: Point }
  | Fired
  | { type: 'harmed'; unit: string; figure: string; harm: 'wounded' | 'out' }
  | { type: 'routed'; unit: string }
  | { type: 'game-ended'; result: Result };

export type Purpose = 'fire' | 'recovery' | 'losses' | 'nerve' | 'shock' | 'mode' | 'interrupt' | 'muddle';

/** What a seat learns of a unit as it is spotted. `acting` is the place in the stack of the card that it is acting on, or -1. */
export interface Revealed {
  type: 'revealed';
  unit: string;
  how: Sighting;
  mode: Mode | null;
  figures: Figure[];
  acting: number;
}

export type Seen = BattleEvent | Revealed | { type: 'vanished'; unit: string; at: Point };

export interface ArcTypes {
  scenario: { title: string; setting: Setting; units: Unit[] };
  state: Battle;
  view: Battle;
  command: Command;
  event: BattleEvent;
  seen: Seen;
}

export type ArcTable = Table<ArcTypes>;
