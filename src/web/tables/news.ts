import { copy, type GameTypes, type Skirmish } from '../../kernel/index.ts';
import type { TableRecord } from '../../server/api/index.ts';
import { reelOf, type Director, type Reel } from '../playback/reel.ts';

/** How far into a game's record someone has watched. */
export interface Place {
  round: number;
  events: number;
}

export function endOf({ rounds }: TableRecord): Place {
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

/** What has happened since a place, or since the record begins. */
export function reelSince(
  ruleset: Skirmish,
  { before, rounds }: TableRecord,
  place: Place = { round: 0, events: 0 },
): Reel {
  const view = copy(before);
  const seen = rounds.flatMap((record) => {
    const watched = record.round < place.round ? Infinity : record.round === place.round ? place.events : 0;
    for (const known of record.seen.slice(0, watched)) ruleset.follow(view, known);
    return record.seen.slice(watched);
  });
  return reelOf(ruleset, { before: view, seen }, directorFor(ruleset));
}
