import type { Point } from '../../geometry/index.ts';
import type { Result, Table } from '../../kernel/index.ts';
import type { HaloCommand, Strike } from './commands.ts';
import type { Firefight, HaloScenario } from './state.ts';

export interface HaloTypes {
  scenario: HaloScenario;
  state: Firefight;
  view: Firefight;
  command: HaloCommand;
  event: HaloEvent;
  seen: HaloEvent;
}
export type HaloTable = Table<HaloTypes>;

export interface Modifier {
  label: string;
  change: number;
  rule: string;
}

export interface Attacked {
  type: 'attacked';
  unit: string;
  with: Strike['type'];
  power: string | null;
  at: Point;
  /** Empty when a grenade catches nobody. */
  dice: number[];
  attack: number;
  /** The friend whose Attack that is, if not the attacker's own. */
  lender?: string;
  /** It is the second shot of Concentrated Fire. */
  further?: true;
  modifiers: Modifier[];
  targets: { unit: string; defense: number; cover: number; hit: boolean }[];
}

export type Cause = 'attack' | 'critical' | 'fumble' | 'collision' | 'pushing';

export type HaloEvent =
  | { type: 'initiative'; winner: string; throws: number[][][] }
  | { type: 'phase-began'; side: string }
  | { type: 'pushed'; giver: string; unit: string }
  | { type: 'moved'; unit: string; path: Point[]; length: number; run: boolean }
  | { type: 'halted'; unit: string }
  | { type: 'door-opened'; unit: string; door: string }
  | { type: 'door-closed'; door: string }
  | Attacked
  | { type: 'damaged'; unit: string; damage: number; soaked: number; cause: Cause }
  | { type: 'knocked-back'; unit: string; from: Point; to: Point; stopped: boolean }
  | { type: 'token-given'; unit: string }
  | { type: 'power-used'; unit: string; power: string; target: string; free: boolean; healed: number; shield: number }
  | { type: 'activated'; unit: string; passed: boolean }
  | { type: 'round-ended' }
  | { type: 'ended'; winner: Result['winner']; reason: string };
