import type { GameTypes, Skirmish, Stream } from '../kernel/index.ts';

/** Chooses a command for the side to act. It is given that side's view and nothing more, so it cannot cheat. */
export type Bot = <T extends GameTypes>(
  ruleset: Skirmish<T>,
  view: T['view'],
  side: string,
  random: Stream,
) => T['command'];
