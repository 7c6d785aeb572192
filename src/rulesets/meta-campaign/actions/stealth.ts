import { within } from '../../../geometry/index.ts';
import { compareIds, must, sameJson } from '../../../kernel/index.ts';
import { lookAround } from '../knowledge/intel.ts';
import { isHardToSee } from '../knowledge/sight.ts';
import { areEnemies } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import type { EventOf } from '../events.ts';
import { isAirborne, isFielded } from '../units.ts';
import { nearestApproach } from '../ground/track.ts';
import { carryingOut, watchOf, type Turn } from './turn.ts';

/** Stealth (FC-8, FC-37). */

export const STEALTH_DIE = 6;

export const isUnnoticed = ({ stealth }: Campaign, { id }: Unit): boolean => stealth?.[id] === 'unnoticed';

function record(turn: Turn, stealth: NonNullable<Campaign['stealth']>): void {
  if (!sameJson(stealth, turn.state.stealth ?? {})) turn.emit({ type: 'stealth-changed', stealth });
}

/**
 * Rolls for each unit on Stealth, before anyone looks. It rolls with nobody watching too, or its side would learn of watchers that
 * it cannot see. Returns what to tell each side, once it has looked and so knows which of them it sees.
 */
export function sneak(turn: Turn): EventOf<'sneaked'>[] {
  const { state, tracks } = turn;
  const rolls = carryingOut(turn, 'stealth').map(([unit]): EventOf<'sneaked'> => {
    const isEnemy = ({ side }: Pick<Unit, 'side'>) => areEnemies(state, unit.side, side);
    const eyes = state.sides.flatMap(({ id: side }) => (isEnemy({ side }) ? watchOf(turn, side).watchersOf(unit) : []));
    const watchers = [...new Set(eyes)].filter((id) => isEnemy(must(state.units[id]))).sort(compareIds);
    const bumped = watchers.filter((id) => {
      const { inches } = nearestApproach(must(tracks.get(unit.id)), must(tracks.get(id)));
      return !isAirborne(must(state.units[id])) && within(inches, state.data.rules.haltDistance);
    });
    return { type: 'sneaked', unit: unit.id, face: turn.dice.roll(STEALTH_DIE, unit.id), watchers, bumped };
  });
  record(turn, Object.fromEntries(rolls.filter(slipsBy).map(({ unit }) => [unit, 'unnoticed' as const])));
  return rolls;
}

export const slipsBy = ({ face, watchers, bumped }: EventOf<'sneaked'>): boolean =>
  face >= watchers.length && bumped.length === 0;

/** Those about to attack are seen for it, too late to be chosen as targets. */
export function breakCover(turn: Turn, attackers: ReadonlySet<string>): void {
  const { state } = turn;
  const revealed = turn
    .roster()
    .filter(
      (unit) => attackers.has(unit.id) && isFielded(unit) && (isUnnoticed(state, unit) || isHardToSee(state, unit)),
    );
  if (revealed.length === 0) return;
  const ids = revealed.map(({ id }) => id);
  record(turn, { ...state.stealth, ...Object.fromEntries(ids.map((id) => [id, 'exposed' as const])) });
  for (const news of lookAround(state, state.round, (seat) => watchOf(turn, seat))) {
    const trails = news.trails.filter(({ unit }) => ids.includes(unit));
    if (news.contacts.length + news.structures.length + trails.length > 0) turn.emit({ ...news, trails });
  }
}
