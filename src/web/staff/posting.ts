import { HOLD, STANCE_KINDS, stanceOf, type Stance, type Stances } from '../../campaign/staff/index.ts';
import { samePoint, type Point } from '../../geometry/index.ts';
import { sameJson } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import type { Unit } from '../../rulesets/meta-campaign/index.ts';

/** A stance in the making, and the units that it is for. */
export interface Posting {
  units: string[];
  stance: Stance;
  /** The units that had the stance when it was opened to be changed. */
  members?: string[];
}

/** Units by the stance that they share. Those with none come last, with no `members`. */
export function postingsOf(units: readonly Unit[], stances: Stances): Posting[] {
  const groups = groupBy(units, (unit) => {
    const stance = stanceOf(stances, unit);
    return stance ? JSON.stringify([stance.type, stance.places]) : '';
  });
  const postings = [...groups.values()].map((group): Posting => {
    const [ids, stance] = [group.map(({ id }) => id), group[0] && stanceOf(stances, group[0])];
    return stance ? { units: ids, stance, members: ids } : { units: ids, stance: HOLD };
  });
  return postings.sort((a, b) => Number(!a.members) - Number(!b.members));
}

/** A stance keeps as many of the latest places as it has room for. */
export function withPlaces(posting: Posting, type: Stance['type'], all: readonly Point[]): Posting {
  return { ...posting, stance: { type, places: all.slice(Math.max(0, all.length - STANCE_KINDS[type].most)) } };
}

export function addPlaces(posting: Posting, points: readonly Point[]): Posting {
  const { type, places } = posting.stance;
  const others = places.filter((place) => !points.some((point) => samePoint(place, point)));
  return withPlaces(posting, type, [...others, ...points]);
}

/** Picks some units or, if all of them are picked, drops them. */
export function toggleUnits(posting: Posting, ids: readonly string[]): Posting {
  const picked = new Set(posting.units);
  const dropping = ids.every((id) => picked.has(id));
  for (const id of ids) picked[dropping ? 'delete' : 'add'](id);
  return { ...posting, units: [...picked] };
}

/** What giving a stance changes, by unit. A member that was unticked loses it, or holds if it came on with a stance of its own. */
export function changesOf(posting: Posting, units: readonly Unit[], stances: Stances): Record<string, Stance | null> {
  const [picked, members] = [new Set(posting.units), new Set(posting.members)];
  return Object.fromEntries(
    units.flatMap((unit) => {
      if (!picked.has(unit.id) && !members.has(unit.id)) return [];
      const next = picked.has(unit.id) ? posting.stance : unit.stance ? HOLD : null;
      return sameJson(next, stanceOf(stances, unit) ?? null) ? [] : [[unit.id, next] as const];
    }),
  );
}
