import {
  boxAround,
  boxesTouch,
  clearSight,
  distance,
  roundPoint,
  SLACK,
  SpatialIndex,
  within,
  type Box,
  type Point,
} from '../../../geometry/index.ts';
import type { Seat } from '../../../kernel/index.ts';
import { inchesOf } from '../effects.ts';
import { areFriends } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { hasTag, profileOf } from '../profile.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import { sightBlocker } from '../zones.ts';
import {
  boxOf,
  isLate,
  isStill,
  pathOf,
  placeAt,
  spansWithin,
  standingAt,
  timeIn,
  type Span,
  type Track,
} from '../ground/track.ts';
import { isAirborne, isFielded, unitsOf, type Placed } from '../units.ts';

/** How something shows: in the air or on the ground, and if `dim`, only at half the distance (FC-8). */
interface Look {
  aloft: boolean;
  dim: boolean;
}

interface Observer {
  /** None for the eyes that an item puts somewhere. */
  id?: string;
  /** It sees only what is in the air (FC-19). */
  skyward?: boolean;
  track: Track;
  /** All that it may have in sight in the round. */
  box: Box;
  sight: number;
  aloft: boolean;
}

/** What a seat saw of a unit in a round. */
export interface Glimpse {
  /** Where it was last seen. */
  at: Point;
  trails: Point[][];
}

/** Distance is solved exactly, but terrain is tried at this many even steps of a move, or of a stretch within sight. */
const STEPS = 8;
const FRACTIONS = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS);
const SPAN_FRACTIONS = [0.5, 0, 1, 0.25, 0.75];

/** What one seat's units see (MC-6, MC-7): of a standing position, or at each moment of a round's movement. */
export class Watch {
  readonly #campaign: Campaign;
  readonly #seat: Seat;
  readonly #tracks: ReadonlyMap<string, Track> | undefined;
  readonly #observers: SpatialIndex<Observer>;
  /** It has no eyes on the map, as a spectator never has. */
  readonly #blind: boolean;
  readonly #blocks: ((tile: number) => boolean) | null;
  /** Whoever last saw something, who is likeliest to see it a moment later, or what stands beside it. */
  #lastToSee: Observer | undefined;

  constructor(
    campaign: Campaign,
    seat: Seat,
    tracks?: ReadonlyMap<string, Track>,
    units: readonly Unit[] = unitsOf(campaign),
  ) {
    this.#campaign = campaign;
    this.#tracks = tracks;
    this.#seat = seat;
    this.#blocks = sightBlocker(campaign);
    const { aircraftSpot } = mechanismsOf(campaign);
    const eyes = units.filter((unit): unit is Placed => isFielded(unit) && areFriends(campaign, unit.side, seat));
    const observers = eyes.map((unit) =>
      observerOn(this.#trackOf(unit), inchesOf(campaign, unit, 'sight'), {
        id: unit.id,
        skyward: !aircraftSpot && isAirborne(unit) && !hasTag(campaign, unit, 'orbital'),
        aloft: isAirborne(unit),
      }),
    );
    for (const { at, radius, watches, side = '' } of campaign.zones ?? []) {
      const sight = radius * campaign.board.grid.size;
      if (watches && areFriends(campaign, side, seat)) observers.push(observerOn(standingAt(at), sight));
    }
    this.#blind = observers.length === 0;
    this.#observers = new SpatialIndex(observers, ({ box }) => box);
  }

  /** Whether a place is in sight once movement is over. */
  seesPlace(at: Point, aloft = false): boolean {
    return !this.#campaign.data.rules.fog || this.#spotter(boxAround([at]), { aloft, dim: false })(at, 1);
  }

  /** Whether the GM's word, the lack of fog or its Stealth settles it, one way or the other. */
  decree(unit: Unit): boolean | undefined {
    if (unit.visibility) return unit.visibility === 'revealed';
    const { data, stealth, intel } = this.#campaign;
    if (!data.rules.fog) return true;
    if (stealth?.[unit.id] !== 'unnoticed') return undefined;
    // Stealth does not hide a unit from those who have it in sight (FC-37).
    const contact = intel[this.#seat]?.contacts[unit.id];
    return contact && contact.lostIn === undefined ? undefined : false;
  }

  /** The units that have any of a unit's path in sight, whether or not they notice it. */
  watchersOf(unit: Placed): string[] {
    return this.#around(unit).flatMap((observer) =>
      this.#search([observer], unit, [[0, 1]]) === null ? [] : (observer.id ?? []),
    );
  }

  glimpse(unit: Placed): Glimpse | null {
    const decreed = this.decree(unit);
    if (decreed === undefined && this.#blind) return null;
    if (decreed === undefined && !this.#tracks) {
      const { at } = unit;
      return this.#spotter(boxAround([at]), this.#lookOf(unit))(at, 1) ? { at, trails: [] } : null;
    }
    const track = this.#trackOf(unit);
    const still = isStill(track);
    if (decreed !== undefined) return decreed ? { at: unit.at, trails: still ? [] : [pathOf(track)] } : null;

    const isSeen = this.#spotter(boxOf(track), this.#lookOf(unit));
    const seenAt = (time: number) => isSeen(placeAt(track, time), time);
    if (still && seenAt(1)) return { at: unit.at, trails: [] };

    const spans = still ? [] : spansOf(seenAt);
    const moment = spans.at(-1)?.[1] ?? this.#search(this.#around(unit), unit, [[0, 1]]);
    if (moment === null) return null;
    const trails = spans.map((span) => pathOf(track, span)).filter((path) => path.length > 1);
    return { at: moment === 1 ? unit.at : roundPoint(placeAt(track, moment)), trails };
  }

  /** A time at which a unit is seen: `likeliest` if it will do, or else one inside the spans. Null if there is none. */
  momentSeen(unit: Placed, likeliest: number, spans: () => Span[]): number | null {
    const decreed = this.decree(unit);
    if (decreed !== undefined) return decreed ? likeliest : null;
    const track = this.#trackOf(unit);
    if (this.#spotter(boxOf(track), this.#lookOf(unit))(placeAt(track, likeliest), likeliest)) return likeliest;
    return this.#search(this.#around(unit), unit, spans());
  }

  /** Those who may have some of a unit's path in sight, in order of id. */
  #around(unit: Placed): Observer[] {
    return this.#observers.touching(boxOf(this.#trackOf(unit)));
  }

  #search(observers: readonly Observer[], unit: Placed, spans: readonly Span[]): number | null {
    if (spans.length === 0) return null;
    const track = this.#trackOf(unit);
    const look = this.#lookOf(unit);
    for (const observer of observers) {
      const fractions = isStill(observer.track) && isStill(track) ? [0.5] : SPAN_FRACTIONS;
      for (const near of spansWithin(observer.track, track, this.#sightOf(observer, look) + SLACK / 2)) {
        for (const span of spans) {
          const both: Span = [Math.max(near[0], span[0]), Math.min(near[1], span[1])];
          const times = both[0] <= both[1] ? fractions.map((fraction) => timeIn(both, fraction)) : [];
          const seen = times.find((time) => this.#sees(observer, placeAt(track, time), look, time));
          if (seen !== undefined) return seen;
        }
      }
    }
    return null;
  }

  /** Says whether anyone sees a point of a box at a time. Those who have some of the box in view are looked up once at most. */
  #spotter(box: Box, look: Look): (at: Point, time: number) => boolean {
    let around: Observer[] | undefined;
    return (at, time) => {
      const last = this.#lastToSee;
      if (last && boxesTouch(last.box, box) && this.#sees(last, at, look, time)) return true;
      for (const observer of (around ??= this.#observers.touchingUnordered(box))) {
        if (observer === last || !this.#sees(observer, at, look, time)) continue;
        this.#lastToSee = observer;
        return true;
      }
      return false;
    };
  }

  #sees(observer: Observer, at: Point, look: Look, time: number): boolean {
    const { aloft } = look;
    const { box } = observer;
    if (at[0] < box[0] - SLACK || at[0] > box[2] + SLACK || at[1] < box[1] - SLACK || at[1] > box[3] + SLACK)
      return false;
    if ((observer.skyward && !aloft) || (time < 1 && isLate(observer.track))) return false;
    const eye = placeAt(observer.track, time);
    if (!within(distance(eye, at), this.#sightOf(observer, look))) return false;
    return !this.#blocks || aloft || observer.aloft || clearSight(this.#campaign.board.grid, eye, at, this.#blocks);
  }

  #sightOf({ sight }: Observer, { dim }: Look): number {
    const { size } = this.#campaign.board.grid;
    return dim ? Math.min(sight, Math.ceil(sight / size / 2) * size) : sight;
  }

  #lookOf(unit: Placed): Look {
    const campaign = this.#campaign;
    return { aloft: isAirborne(unit), dim: isHardToSee(campaign, unit) && campaign.stealth?.[unit.id] !== 'exposed' };
  }

  #trackOf(unit: Placed): Track {
    return this.#tracks?.get(unit.id) ?? standingAt(unit.at);
  }
}

function observerOn(
  track: Track,
  sight: number,
  { id, skyward = false, aloft = false }: Partial<Observer> = {},
): Observer {
  return { id, skyward, track, box: boxOf(track, sight + SLACK), sight, aloft };
}

/** A stealthy vehicle. Infantry hide by the Stealth order instead. */
export function isHardToSee(campaign: Campaign, unit: Unit): boolean {
  const { tags, class: kind } = profileOf(campaign, unit);
  return tags.includes('stealth') && kind !== 'infantry';
}

/** The stretches of the round in which something holds, with each end found by halving the step that it falls in. */
function spansOf(holds: (time: number) => boolean): Span[] {
  const edge = (inside: number, outside: number) => {
    for (let halvings = 0; halvings < 6; halvings++) {
      const middle = (inside + outside) / 2;
      if (holds(middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  };
  const spans: Span[] = [];
  let open: Span | null = null;
  for (const time of FRACTIONS) {
    if (holds(time)) {
      if (!open) spans.push((open = [time === 0 ? 0 : edge(time, time - 1 / STEPS), 1]));
    } else if (open) {
      open[1] = edge(time - 1 / STEPS, time);
      open = null;
    }
  }
  return spans;
}
