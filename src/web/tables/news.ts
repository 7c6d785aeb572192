import { copy, type GameTypes, type Replay, type Skirmish, type UnitSummary } from '../../kernel/index.ts';
import type { TableRecord } from '../../server/api/index.ts';
import { reelOf, type Director, type Reel } from '../playback/reel.ts';

/** How far into a game's record someone has watched. */
export interface WatchedTo {
  round: number;
  events: number;
}

export function endOf({ rounds }: TableRecord): WatchedTo {
  const last = rounds.at(-1);
  return { round: last?.round ?? 0, events: last?.seen.length ?? 0 };
}

/** A unit's figures move as one and fire as one. */
function directorFor(ruleset: Skirmish): Director<GameTypes> {
  return (seen, view) => {
    const { unit, motion } = ruleset.narrate(seen, view) ?? {};
    if (!unit || !motion) return { title: null };
    const owner = ruleset.units(view).find(({ id }) => unit.startsWith(`${id}.`))?.id ?? unit;
    return { title: `${owner} ${motion.kind === 'move' ? 'moves' : 'attacks'}` };
  };
}

/** The side of a unit, or of one of its figures. */
export function sideOf(units: readonly UnitSummary[], actor: string | undefined): string | undefined {
  return units.find(({ id }) => actor === id || actor?.startsWith(`${id}.`))?.side;
}

/** What has happened since a place, or since the record begins. */
export function replaySince(
  ruleset: Skirmish,
  { before, rounds }: TableRecord,
  place: WatchedTo = { round: 0, events: 0 },
): Pick<Replay, 'before' | 'seen'> {
  const view = copy(before);
  const seen = rounds.flatMap((record) => {
    const watched = record.round < place.round ? Infinity : record.round === place.round ? place.events : 0;
    for (const known of record.seen.slice(0, watched)) ruleset.follow(view, known);
    return record.seen.slice(watched);
  });
  return { before: view, seen };
}

export function reelSince(ruleset: Skirmish, record: TableRecord, place?: WatchedTo): Reel {
  return reelOf(ruleset, replaySince(ruleset, record, place), directorFor(ruleset));
}
