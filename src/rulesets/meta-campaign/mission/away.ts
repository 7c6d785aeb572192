import { refuse, type Refusal } from '../../../kernel/index.ts';
import type { Campaign, Unit } from '../state.ts';
import { unitNamed } from '../units.ts';
import type { Away } from './state.ts';

/** Whether a unit is in reserve or withdrawn, which a passenger is if its transport is. */
export function awayOf(campaign: Campaign, unit: Unit): Away | undefined {
  return unit.away ?? unitNamed(campaign, unit.aboard)?.away;
}

/** Alive, and neither in reserve nor withdrawn: a unit that is owed an order. */
export function isInPlay(campaign: Campaign, unit: Unit): boolean {
  return unit.health > 0 && awayOf(campaign, unit) === undefined;
}

export const AWAY_WORDS: Record<Away, string> = { reserve: 'in reserve', withdrawn: 'withdrawn' };

export function whyAway(campaign: Campaign, unit: Unit): Refusal | null {
  const away = awayOf(campaign, unit);
  if (away === undefined) return null;
  const reason =
    away === 'reserve'
      ? 'is in reserve, and takes no orders until it is placed in its deployment zone'
      : 'has withdrawn, and only the GM can bring it back';
  return refuse('MC-68', `${unit.id} ${reason}.`);
}
