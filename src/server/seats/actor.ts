import { REFEREE, SPECTATOR, type Position, type Seat } from '../../kernel/index.ts';
import type { SeatInfo } from '../api/index.ts';

/** A seat in a game, on whose behalf a service acts. */
export interface Actor extends SeatInfo {
  game: string;
  /** All that a player commands, once `withUnits` has looked. Until then, the seat's own unit alone. */
  units?: string[];
}

/** Whose knowledge a seat has. Everything that it receives goes through this viewer's view. */
export function viewerOf({ role, side }: SeatInfo): Seat {
  return role === 'gm' || role === 'host' ? REFEREE : (side ?? SPECTATOR);
}

export function everyViewer({ sides }: Position): Seat[] {
  return [REFEREE, SPECTATOR, ...sides.map(({ id }) => id)];
}

/** Whether a unit, or another seat, is in a seat's charge. */
export function oversees(seat: SeatInfo, other: { side: string | null; battlegroup?: string | null }): boolean {
  if (seat.role === 'gm') return true;
  return other.side === seat.side && (seat.battlegroup === null || seat.battlegroup === other.battlegroup);
}
