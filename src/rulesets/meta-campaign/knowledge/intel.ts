import { samePoint, type Point } from '../../../geometry/index.ts';
import { byId, compareIds, copy, lookUp, must, sameJson, SPECTATOR, type Seat } from '../../../kernel/index.ts';
import type { Sighted } from '../events.ts';
import { areFriends } from '../sides.ts';
import { Watch } from './sight.ts';
import type { Campaign, Structure, Unit } from '../state.ts';
import { unitNamed, unitsOf, type Placed } from '../units.ts';

/** Everyone who is kept in the dark. A spectator has no units, so sees only what the GM reveals. */
export function seatsOf({ sides }: Pick<Campaign, 'sides'>): Seat[] {
  return [...sides.map(({ id }) => id), SPECTATOR];
}

/** The contact that a seat has with another side's unit, if that unit is in its sight. */
export function inSightOf(campaign: Campaign, seat: Seat, id: string): Unit | undefined {
  const contact = lookUp(campaign.intel, seat)?.contacts[id];
  return contact?.lostIn === undefined ? contact?.unit : undefined;
}

/** What each seat learns by looking around, as events. A seat that learns nothing gets none. */
export function lookAround(
  campaign: Campaign,
  round = campaign.round,
  watchOf = (seat: Seat) => new Watch(campaign, seat),
): Sighted[] {
  const units = unitsOf(campaign);
  return seatsOf(campaign).flatMap((seat) => {
    const watch = watchOf(seat);
    const forgotten = { units: [], structures: [] };
    const news: Sighted = { type: 'sighted', seat, contacts: [], trails: [], structures: [], forgotten };
    noteUnits(campaign, units, watch, round, news);
    noteStructures(campaign, watch, news);
    const lists = [news.contacts, news.trails, news.structures, forgotten.units, forgotten.structures];
    return lists.some((list) => list.length > 0) ? [news] : [];
  });
}

function noteUnits(campaign: Campaign, units: readonly Unit[], watch: Watch, round: number, news: Sighted): void {
  const { contacts } = must(campaign.intel[news.seat]);
  const isOther = (unit: Unit) => unit.visibility !== 'hidden' && !areFriends(campaign, unit.side, news.seat);
  for (const unit of units) {
    if (!isOther(unit)) continue;
    const known = contacts[unit.id];
    const glimpse = unit.at ? watch.glimpse(unit as Placed) : watch.decree(unit) && { at: null, trails: [] };
    if (glimpse) {
      const seen = asSeen(unit, glimpse.at);
      if (!known || known.lostIn !== undefined || !looksTheSame(known.unit, seen)) news.contacts.push({ unit: seen });
      for (const points of glimpse.trails) news.trails.push({ unit: unit.id, points });
    } else if (known && known.lostIn === undefined && known.unit.health > 0) {
      news.contacts.push({ unit: copy(known.unit), lostIn: round });
    }
  }
  const gone = Object.keys(contacts).filter((id) => {
    const unit = unitNamed(campaign, id);
    return !unit || !isOther(unit);
  });
  news.forgotten.units = gone.sort(compareIds);
}

/** What shows from outside: not a unit's player, Supply, armament, health of its crew or orders. */
export function asSeen(unit: Unit, at: Point | null): Unit {
  const seen: Unit = {
    id: unit.id,
    side: unit.side,
    type: unit.type,
    at,
    health: unit.health,
    upgrades: [...unit.upgrades],
    supply: 0,
    broken: [...unit.broken],
    dugIn: unit.dugIn,
    armed: true,
    ill: false,
  };
  if (unit.layer) seen.layer = unit.layer;
  if (unit.facing && at === unit.at) seen.facing = unit.facing;
  return seen;
}

function looksTheSame(a: Unit, b: Unit): boolean {
  return (
    (a.at && b.at ? samePoint(a.at, b.at) : a.at === b.at) &&
    a.health === b.health &&
    a.dugIn === b.dugIn &&
    a.facing === b.facing &&
    a.layer === b.layer &&
    a.side === b.side &&
    a.type === b.type &&
    a.broken.join() === b.broken.join() &&
    a.upgrades.join() === b.upgrades.join()
  );
}

/** A structure that is not hidden is on everyone's map from the start, but only those who see it learn what befalls it. */
function noteStructures(campaign: Campaign, watch: Watch, news: Sighted): void {
  const known = must(campaign.intel[news.seat]).structures;
  for (const structure of Object.values(campaign.structures).sort(byId)) {
    const own = structure.side !== undefined && areFriends(campaign, structure.side, news.seat);
    const seen: Structure = { ...structure, supply: own || structure.side === undefined ? structure.supply : 0 };
    const before = known[structure.id];
    if (before && sameJson(before, seen)) continue;
    if (own || (!before && !structure.hidden) || watch.seesPlace(structure.at)) news.structures.push(seen);
  }
  const gone = Object.keys(known).filter((id) => !(id in campaign.structures));
  news.forgotten.structures = gone.sort(compareIds);
}
