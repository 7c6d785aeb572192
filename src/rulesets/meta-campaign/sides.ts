import { REFEREE, type Seat } from '../../kernel/index.ts';
import type { Campaign, Side } from './state.ts';

type Sides = Pick<Campaign, 'sides'>;

export function sideOf({ sides }: Sides, id: string): Side | undefined {
  return sides.find((side) => side.id === id);
}

/** The same side, or allies. */
export function areFriends(campaign: Sides, a: string, b: string): boolean {
  return a === b || (sideOf(campaign, a)?.allies.includes(b) ?? false);
}

export function areEnemies(campaign: Sides, a: string, b: string): boolean {
  return (
    !areFriends(campaign, a, b) && sideOf(campaign, a)?.neutral === false && sideOf(campaign, b)?.neutral === false
  );
}

/** Whether a seat knows all that a side does. */
export function confides(campaign: Sides, side: string, seat: Seat): boolean {
  return seat === REFEREE || areFriends(campaign, side, seat);
}
