import { rollInitiative, type Dice, type Initiative } from '../kernel/index.ts';
import { idsOf } from './notation.ts';
import type { Contest } from './sides.ts';

export type InitiativeRolled = { type: 'initiative' } & Initiative;

/** Both sides throw so many dice, each worth its face unless the game says otherwise, and the winner is announced. */
export function rollForInitiative(
  table: { state: Contest; dice: Dice; emit: (event: InitiativeRolled) => void },
  dice: number | ((side: string) => number),
  worthOf = (face: number) => face,
): void {
  const { winner, throws } = rollInitiative(table.dice, idsOf(table.state.sides), dice, worthOf);
  table.emit({ type: 'initiative', winner, throws });
}
