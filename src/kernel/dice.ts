import type { Stream } from './stream.ts';

/** The only source of chance that a ruleset has. */
export interface Dice {
  /** One die, from 1 to `faces`, thrown for a unit, or for one of its figures such as `U.2`. */
  roll(faces: number, unit: string, figure?: string): number;
  /** One die thrown by a side itself, as for initiative. */
  rollForSide(faces: number, side: string): number;
  /** Whether every die of this side will show one entered face from now on, so that rolling again changes nothing. */
  sideIsStuck(side: string): boolean;
  /** Whether the same is true of a unit. */
  unitIsStuck(unit: string): boolean;
  /** One of the cards left in a deck. Drawing on demand means that no state holds a deck's secret order. */
  draw(cards: readonly string[]): string;
}

/** Dice that all come from one stream, for playouts and simulations. */
export function diceFrom(stream: Stream): Dice {
  const roll = (faces: number) => stream.below(faces) + 1;
  return {
    roll,
    rollForSide: roll,
    sideIsStuck: () => false,
    unitIsStuck: () => false,
    draw: (cards) => stream.pick(cards),
  };
}
