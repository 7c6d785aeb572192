import type { GameTypes, Skirmish, Stream } from '../kernel/index.ts';

/**
 * Chooses a command for the side to act. It is given that side's view and nothing more, so it cannot cheat.
 * `budget` is the most commands that it may simulate in deciding: unlike a time limit, it is the same on every machine.
 */
export type Bot = <T extends GameTypes>(
  ruleset: Skirmish<T>,
  view: T['view'],
  side: string,
  random: Stream,
  budget?: number,
) => T['command'];

export const BUDGETS = {
  /** For many games in a row. */
  simulation: 800,
  /** For a person who waits: well under a second. */
  table: 2500,
  most: 1_000_000,
} as const;
