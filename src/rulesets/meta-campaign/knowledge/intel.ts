import type { Point } from '../../../geometry/index.ts';
import { byId, compareIds, copy, lookUp, must, sameJson, SPECTATOR, type Seat } from '../../../kernel/index.ts';
import { artKnownTo } from '../counters.ts';
import type { Sighted } from '../events.ts';
import { areFriends } from '../sides.ts';
import { decided } from './decided.ts';
import { Watch } from './sight.ts';
import type { Campaign, Contact, Structure, Unit } from '../state.ts';
import { unitNamed, unitsOf, type Placed } from '../units.ts';
import { kindOf } from '../structures.ts';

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
export function lookAround(campaign: Campaign, round = campaign.round, watchOf?: (seat: Seat) => Watch): Sighted[] {
  const units = unitsOf(campaign);
  return seatsOf(campaign).flatMap((seat) => {
    const watch = watchOf?.(seat) ?? new Watch(campaign, seat, undefined, units);
    const forgotten = { units: [], structures: [] };
    const news: Sighted = { type: 'sighted', seat, contacts: [], trails: [], structures: [], forgotten };
    noteUnits(campaign, units, watch, round, news);
    noteStructures(campaign, watch, news);
    const art = artKnownTo(campaign, seat, news.contacts);
    if (!sameJson(art, campaign.intel[seat]?.art ?? {})) news.art = art;
    const lists = [news.contacts, news.trails, news.structures, forgotten.units, forgotten.structures];
    return news.art || lists.some((list) => list.length > 0) ? [news] : [];
  });
}

function noteUnits(campaign: Campaign, units: readonly Unit[], watch: Watch, round: number, news: Sighted): void {
  const { contacts } = must(campaign.intel[news.seat]);
  const filed = new Map<string, Contact>();
  for (const id in contacts) filed.set(id, must(contacts[id]));
  const strangers = new Set(campaign.sides.flatMap(({ id }) => (areFriends(campaign, id, news.seat) ? [] : [id])));
  const isOther = (unit: Unit) => strangers.has(unit.side) && unit.visibility !== 'hidden';
  for (const unit of units) {
    if (!isOther(unit)) continue;
    const glimpse = unit.at ? watch.glimpse(unit as Placed) : watch.decree(unit) && { at: null, trails: [] };
    const known = filed.get(unit.id);
    if (glimpse) {
      const seen = asSeen(unit, glimpse.at);
      if (!known || known.lostIn !== undefined || !sameJson(known.unit, seen)) news.contacts.push({ unit: seen });
      for (const points of glimpse.trails) news.trails.push({ unit: unit.id, points });
    } else if (known && known.lostIn === undefined && known.unit.health > 0) {
      news.contacts.push({ unit: copy(known.unit), lostIn: round });
    }
  }
  const gone = [...filed.values()].filter((contact) => {
    const unit = unitNamed(campaign, contact.unit.id);
    return unit ? !isOther(unit) : !hasVanished(campaign, contact.unit.id) || isMissed(contact, watch);
  });
  news.forgotten.units = gone.map(({ unit }) => unit.id).sort(compareIds);
}

function hasVanished({ vanished }: Campaign, id: string): boolean {
  return vanished?.includes(id) ?? false;
}

/** Whether a seat can tell that a unit is no more. One that it had lost sight of might only be hiding. */
function isMissed({ unit, lostIn }: Contact, watch: Watch): boolean {
  return lostIn === undefined && (unit.health > 0 || !unit.at || watch.seesPlace(unit.at));
}

/** What shows from outside: not a unit's player, Supply, armament, health of its crew or orders. Its own side sees it all. */
export function asSeen(unit: Unit, at: Point | null): Unit {
  return decided<Unit>({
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
    layer: unit.layer,
    facing: at === unit.at ? unit.facing : undefined,
    battlegroup: undefined,
    player: undefined,
    aboard: undefined,
    visibility: undefined,
    standing: undefined,
    equipment: undefined,
    spent: undefined,
    ready: undefined,
    active: undefined,
    deployed: unit.deployed,
    brawl: undefined,
    burnt: undefined,
    fires: unit.fires,
    away: at ? undefined : unit.away,
    stance: undefined,
  });
}

/** All of a structure shows, but for the Supply in another side's. */
function structureAsSeen({ id, kind, at, side, hits, supply, hidden }: Structure, own: boolean): Structure {
  return decided<Structure>({ id, kind, at, side, hits, supply: own || side === undefined ? supply : 0, hidden });
}

/** A structure that is not hidden is on everyone's map from the start, but only those who see it learn what befalls it. */
function noteStructures(campaign: Campaign, watch: Watch, news: Sighted): void {
  const known = must(campaign.intel[news.seat]).structures;
  const isOwn = ({ side }: Structure) => side !== undefined && areFriends(campaign, side, news.seat);
  const isConcealed = (structure: Structure) => structure.hits > 0 && kindOf(campaign, structure).concealed === true;
  const inView = (structure: Structure) =>
    isOwn(structure) || (!isConcealed(structure) && watch.seesPlace(structure.at));
  for (const structure of Object.values(campaign.structures).sort(byId)) {
    const seen = structureAsSeen(structure, isOwn(structure));
    const before = known[structure.id];
    if (before && sameJson(before, seen)) continue;
    if ((!before && !structure.hidden) || inView(structure)) news.structures.push(seen);
  }
  const gone = Object.values(known).filter(
    (structure) =>
      !(structure.id in campaign.structures) && (!hasVanished(campaign, structure.id) || inView(structure)),
  );
  news.forgotten.structures = gone.map(({ id }) => id).sort(compareIds);
}
