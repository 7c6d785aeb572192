import type { Game, Seat, Stream } from '../../src/kernel/index.ts';

export interface Move {
  seat: Seat;
  command: { type: string };
}

/** What the contract cannot know about a ruleset. Each has one, in drivers/, under the ruleset's id. */
export interface Driver {
  /** Pairs of things on the map, and whether each sees the other. */
  sight(state, random: Stream): { between: string; there: boolean; back: boolean }[];
  /** A copy of the state that differs only in what a seat may not know, or null if nothing is hidden from it now. */
  twin?(state, seat: Seat, random: Stream): object | null;
  /** The next legal command, for a ruleset that has no `candidates`. */
  next?(game: Game, random: Stream): Move;
  /** How many commands to play, for a ruleset whose games have no end. */
  commands?: number;
  /** Commands that are probably not legal now. */
  wrong?(game: Game, random: Stream): Move[];
}
