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
  /** The kinds for which `Kit` has a control of its own. */
  ownControls?: readonly string[];
  /** Shown beside whose turn it is. */
  Status?: ComponentType<{ view: View }>;
  /** Shown for the unit in hand. */
  Kit?: ComponentType<KitProps<View>>;
}
