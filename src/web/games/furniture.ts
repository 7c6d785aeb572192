import type { ComponentType } from 'react';
import type { Action, GameTypes } from '../../kernel/index.ts';

export interface KitProps<View> {
  view: View;
  unit: string;
  /** The unit's part of the prompt. */
  actions: readonly Action[];
  play: (line: string) => void;
}

/** What one game adds to a table. A game with none can still be played, from its prompts alone. */
export interface Furniture<View = GameTypes['view']> {
  /** How to play, in a few steps. */
  primer: readonly string[];
  /** The rules that hints teach before any other. */
  firstRules: readonly string[];
  /** The kinds of action that cost nothing and can be taken out of turn, so that they do not make a unit ready. */
  anyTime: readonly string[];
  /** The kinds that are offered above everything else, whichever unit is in hand. */
  urgent: readonly string[];
  /** The kinds for which `Kit` has a control of its own. */
  ownControls: readonly string[];
  /** Shown beside whose turn it is. */
  Status?: ComponentType<{ view: View }>;
  /** Shown for the unit in hand. */
  Kit?: ComponentType<KitProps<View>>;
}
