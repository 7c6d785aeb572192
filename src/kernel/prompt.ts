import type { Point, Tile } from '../geometry/index.ts';
import type { Refusal } from './rule.ts';

/** What a seat may do now. The page and the terminal work from this, and hold no rules. */
export interface Prompt {
  /** The side that must decide, or null when the game is over or every side decides at once. */
  toAct: string | null;
  /** One sentence, such as "Allies: activate a unit." */
  title: string;
  /** What those who wait are told, if the title says more than whose turn it is. */
  meanwhile?: string;
  /** What happens if the side to act does not answer in time, such as "it fires". */
  lapse?: string;
  /** The viewer's actions, including those that are greyed out. */
  actions: Action[];
}

export interface Action {
  /** The kind of action, such as `move`. */
  kind: string;
  /** The unit or figure that acts; absent for a side's own decisions, such as who goes first. */
  unit?: string;
  label: string;
  /** The rule that describes it. */
  rule: string;
  /** Its line of short notation, with `{name}` for each blank: `U1 move {to} attack {target}`. */
  line: string;
  blanks: Blank[];
  /** Where an order is a list of steps, an action that is one: what it costs of the unit's Speed, and whether also its attack. */
  step?: { cost: number; primary: boolean };
  /**
   * For an action that is no part of its unit's turn. One that is `free` costs nothing, and can be taken at any time. An `answer`
   * is what the game is waiting for. An `interrupt` cuts into the other side's turn, so a bot leaves time for it.
   */
  timing?: 'free' | 'answer' | 'interrupt';
  /** Why it cannot be done now. An action without this is accepted however its blanks are filled. */
  unavailable?: Refusal;
}

export type Blank = { name: string; label: string } & (
  | { kind: 'choice'; options: Option[] }
  | {
      /** Filled with a tile's label on a grid, or with `x,y` waypoints on an open table. */
      kind: 'path';
      from: Point;
      /** In inches. */
      budget: number;
      /** On a grid, every tile where the path may end. */
      tiles?: Tile[];
    }
);

export interface Option {
  /** The text that fills the blank. */
  value: string;
  label: string;
  /** The unit or figure that this picks, so that it can be picked on the map. */
  token?: string;
  /** The place that this picks. */
  at?: Point;
  unavailable?: Refusal;
}

/** An action's line with its blanks filled. */
export function fillLine(action: Action, values: Readonly<Record<string, string>>): string {
  return action.line.replace(/\{(\w+)\}/g, (blank, name: string) => values[name] ?? blank).trim();
}
