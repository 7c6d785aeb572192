import { distance, tileAt, type Point } from '../../../geometry/index.ts';
import { compareIds, must } from '../../../kernel/index.ts';
import { canBeDropped, carrierOf, hasRoomFor, isTransport, takes } from '../cargo.ts';
import { hasTag, profileOf } from '../profile.ts';
import { inReach } from '../actions/turn.ts';
import { areFriends } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { isFielded, manifests, placeOf, unitsOf } from '../units.ts';
import { WHILE_ABOARD } from '../orders/abilities.ts';
import { speedLeft, type Leg } from '../orders/price.ts';
import type { Step } from '../step.ts';
import { isMove } from '../orders/translate.ts';

/** A unit's steps, as the orders of those that it rides with leave them. */
export interface Itinerary {
  unit: Unit;
  legs: Leg[];
  warn: (rule: string, reason: string) => void;
}

const isRide = ({ action }: Step) => action === 'load' || action === 'unload';

/**
 * Gives each Load and Unload to both parties, since either one's order is enough and both pay (FC-26). One that the other's own
 * order, Speed or room rules out is taken from both, with a warning (FC-36). `ordered` is in order of id, and is changed in place.
 */
export function pairRides(view: Campaign, ordered: readonly Itinerary[]): void {
  if (!ordered.some(({ unit, legs }) => unit.aboard !== undefined || legs.some(({ step }) => isRide(step)))) return;
  const rides = new Rides(view, ordered);
  for (const itinerary of ordered) rides.nameThoseLoaded(itinerary);
  for (const itinerary of ordered) rides.tellTheCarrier(itinerary);
  for (const itinerary of rides.carriers()) rides.tellTheCargo(itinerary);
  for (const itinerary of ordered) rides.sitStill(itinerary);
}

class Rides {
  readonly #view: Campaign;
  readonly #all: Map<string, Itinerary>;
  readonly #aboard: Map<string, Unit[]>;

  constructor(view: Campaign, ordered: readonly Itinerary[]) {
    this.#view = view;
    this.#all = new Map(ordered.map((itinerary) => [itinerary.unit.id, itinerary]));
    this.#aboard = manifests(view);
  }

  carriers(): Itinerary[] {
    const all = [...this.#all.values()].filter(({ unit }) => isTransport(this.#view, unit));
    return all.sort((a, b) => compareIds(a.unit.id, b.unit.id));
  }

  /** A carrier that names nobody loads those that wait for it, and cargo that names nothing boards the nearest (MC-60). */
  nameThoseLoaded(own: Itinerary): void {
    const view = this.#view;
    const { unit } = own;
    own.legs = own.legs.flatMap((leg, index) => {
      const here = this.#standOf(own, index);
      if (leg.step.action !== 'load' || leg.step.target !== undefined || !here) return [leg];
      const carries = isTransport(view, unit);
      const asks = (other: Unit) => this.#legOf(this.#of(other.id), 'load', unit.id) !== undefined;
      const waits = (other: Unit) =>
        this.#of(other.id).legs.every(({ step }) => step.action === 'load' && !step.target);
      const gap = (other: Unit) => {
        const theirs = this.#of(other.id);
        return Math.min(...[0, theirs.legs.length].map((at) => distance(here, this.#standOf(theirs, at) ?? here)));
      };
      const fit = unitsOf(view)
        .filter((other) => isFielded(other) && areFriends(view, unit.side, other.side))
        .filter((other) => (carries ? takes(view, unit, other) : isTransport(view, other) && takes(view, other, unit)));
      const near = fit.filter((other) => gap(other) <= view.data.rules.reach).sort((a, b) => gap(a) - gap(b));
      const afoot = near.filter((other) => profileOf(view, other).class === 'infantry' && waits(other));
      const named = carries
        ? [...new Set([...fit.filter(asks), ...afoot])]
        : [...fit.filter(asks), ...near].slice(0, 1);
      if (named.length === 0)
        own.warn('FC-26', `${unit.id} has ${carries ? 'nobody waiting' : 'no transport'} in reach to Load.`);
      return named.map(({ id }) => ({ step: { action: 'load', target: id } }));
    });
    // Cargo that named no transport learns here what it is to get off.
    let carrier = unit.aboard;
    for (const { step } of own.legs) {
      if (step.action === 'load' && !this.#carries(own, step)) carrier = step.target;
      if (step.action === 'unload' && carrier !== undefined) [step.target, carrier] = [carrier, undefined];
    }
  }

  /** The carrier takes a passenger on where it first can, and sets it down where it says, or else at the end. */
  tellTheCarrier(cargo: Itinerary): void {
    for (const [index, { step }] of cargo.legs.entries()) {
      if (!isRide(step) || step.target === undefined || this.#carries(cargo, step)) continue;
      const carrier = this.#of(step.target);
      const { legs } = carrier;
      const unnamed = step.action === 'unload' && this.#legOf(carrier, 'unload', undefined);
      if (unnamed || this.#legOf(carrier, step.action, cargo.unit.id)) continue;
      const place = step.action === 'load' ? this.#standOf(cargo, index) : step.at;
      const earliest = legs.findIndex((leg) => leg === this.#legOf(carrier, 'load', cargo.unit.id)) + 1;
      const fits = (at: number) => {
        const stand = this.#standOf(carrier, at);
        const boards = step.action === 'unload' || !this.#inFlight(carrier, at);
        return at >= earliest && boards && place && stand && inReach(this.#view, stand, place);
      };
      const at = legs.findIndex((_, each) => fits(each));
      legs.splice(at < 0 ? legs.length : at, 0, { step: { ...step, target: cargo.unit.id }, implied: true });
    }
  }

  /** Goes through a carrier's steps with its passenger list, and keeps the rides that both can make. */
  tellTheCargo(carrier: Itinerary): void {
    const view = this.#view;
    const { unit } = carrier;
    let aboard = this.#aboard.get(unit.id) ?? [];
    const listed = carrier.legs;
    const kept: Leg[] = [];
    for (const [index, given] of listed.entries()) {
      const { step } = given;
      const everyone = step.action === 'unload' && step.target === undefined;
      const mine = everyone || (isRide(step) && this.#carries(carrier, step));
      if (!mine) kept.push(given);
      if (everyone && aboard.length === 0) carrier.warn('FC-26', `${unit.id} has no passengers to Unload.`);
      for (const id of everyone ? aboard.map((passenger) => passenger.id) : mine ? [must(step.target)] : []) {
        const cargo = this.#of(id);
        const flying = this.#inFlight(carrier, index);
        const leg: Leg = { ...given, step: { ...step, target: id }, paradrop: flying && step.action === 'unload' };
        // Its own actions come before those that others ask of it.
        const ahead = listed.slice(index + 1).filter((next) => !next.implied && (leg.implied ?? !isRide(next.step)));
        const hitch =
          this.#hitchOf(carrier, cargo, leg, aboard, flying) ??
          (speedLeft(view, unit, [...kept, leg, ...ahead]) < 0 ? `${unit.id} has no Speed left for it` : undefined) ??
          this.#enlist(cargo, carrier, leg, index);
        if (hitch === undefined) {
          kept.push(leg);
          aboard = step.action === 'load' ? [...aboard, cargo.unit] : aboard.filter((other) => other !== cargo.unit);
          continue;
        }
        const own = this.#legOf(cargo, step.action, unit.id);
        cargo.legs = cargo.legs.filter((other) => other !== own);
        const reason = `${id} will not ${step.action === 'load' ? 'board' : 'get off'} ${unit.id}: ${hitch}.`;
        if (own) cargo.warn('FC-26', reason);
        if (!leg.implied) carrier.warn('FC-26', reason);
      }
    }
    carrier.legs = kept;
  }

  /** A passenger does nothing but ride. A move to where its carrier goes is only its way of saying so. */
  sitStill(own: Itinerary): void {
    const { unit } = own;
    const { grid } = this.#view.board;
    let carrier = unit.aboard;
    own.legs = own.legs.filter(({ step }) => {
      // What it was to get off has by now been named, unless it found nothing to board.
      if (isRide(step) && step.target === undefined) return false;
      if (isRide(step) && !this.#carries(own, step)) carrier = step.action === 'load' ? step.target : undefined;
      else if (carrier !== undefined && (step.action === 'move' || !WHILE_ABOARD.includes(step.action))) {
        const theirs = this.#of(carrier);
        const stops = [0, ...theirs.legs.map((_, index) => index + 1)].map((at) => this.#standOf(theirs, at));
        const goal = step.path?.at(-1);
        if (!stops.some((stop) => goal && stop && tileAt(grid, stop) === tileAt(grid, goal))) {
          own.warn(
            'FC-26',
            `${unit.id} stays aboard ${carrier}, so it does not ${isMove(step) ? 'move by itself' : 'act'}.`,
          );
        }
        return false;
      }
      return true;
    });
  }

  #hitchOf({ unit }: Itinerary, cargo: Itinerary, { step }: Leg, aboard: Unit[], flying: boolean): string | undefined {
    const view = this.#view;
    if (step.action === 'unload') {
      if (!aboard.includes(cargo.unit)) return 'it is not aboard';
      const dropped = hasTag(view, unit, 'airdrop') && canBeDropped(view, cargo.unit);
      return flying && !dropped ? 'it cannot be dropped from the air' : undefined;
    }
    if (flying) return `${unit.id} must Land first`;
    if (aboard.includes(cargo.unit)) return 'it is already aboard';
    if (this.#aboard.has(cargo.unit.id)) return 'it has passengers of its own';
    return hasRoomFor(view, unit, [...aboard, cargo.unit]) ? undefined : 'there is no room';
  }

  /** Puts a ride among the cargo's own steps, or says why it does not fit them. */
  #enlist(cargo: Itinerary, carrier: Itinerary, { step, paradrop }: Leg, index: number): string | undefined {
    const { legs, unit } = cargo;
    const own = this.#legOf(cargo, step.action, carrier.unit.id);
    const leg: Leg = { ...(own ?? { step: { ...step, target: carrier.unit.id }, implied: true }), paradrop };
    let at = own ? legs.indexOf(own) : legs.findIndex(({ step }) => step.action === 'load') + 1;
    if (!own && step.action === 'load') {
      if (legs.some((other) => other.step.action === 'load' && !this.#carries(cargo, other.step)))
        return 'it boards another';
      const [end, stand] = [this.#standOf(cargo, legs.length), this.#standOf(carrier, index)];
      const meets = !legs.some(({ step }) => isMove(step)) || (end && stand && inReach(this.#view, end, stand));
      const comesBack = carrier.legs
        .slice(index)
        .some(({ step }) => step.action === 'unload' && (step.target ?? unit.id) === unit.id);
      if (!meets && !comesBack) return 'its own order takes it elsewhere';
      const sets = comesBack ? legs.findIndex(({ step }) => step.action === 'set-up') : -1;
      at = !meets ? legs.findIndex(({ step }) => isMove(step)) : sets < 0 ? legs.length : sets;
    }
    const joined = legs.toSpliced(at, own ? 1 : 0, leg);
    const last = joined.slice(0, at).findLast(({ step }) => step.action === 'set-up' || step.action === 'pack-up');
    if (step.action === 'load' && (last ? last.step.action === 'set-up' : unit.deployed))
      return 'it must Pack Up first';
    if (speedLeft(this.#view, unit, joined) < 0) return `${unit.id} has no Speed left for it`;
    cargo.legs = joined;
    return undefined;
  }

  /** A unit with no order here holds, with all its Speed to spare. */
  #of(id: string): Itinerary {
    let itinerary = this.#all.get(id);
    if (!itinerary)
      this.#all.set(id, (itinerary = { unit: must(this.#view.units[id]), legs: [], warn: () => undefined }));
    return itinerary;
  }

  #carries({ unit }: Itinerary, { target }: Step): boolean {
    return target === undefined || carrierOf(this.#view, unit, this.#of(target).unit) === unit;
  }

  #legOf({ legs }: Itinerary, action: Step['action'], target: string | undefined): Leg | undefined {
    return legs.find(({ step }) => step.action === action && step.target === target);
  }

  /** Where a unit means to be before one of its steps. */
  #standOf({ unit, legs }: Itinerary, index: number): Point | null {
    const last = legs.slice(0, index).findLast(({ step }) => isMove(step) || step.action === 'deploy')?.step;
    return last?.path?.at(-1) ?? last?.at ?? placeOf(this.#view, unit);
  }

  /** Whether a craft that cannot hover is in the air before one of its steps. */
  #inFlight({ unit, legs }: Itinerary, index: number): boolean {
    if (!unit.layer || profileOf(this.#view, unit).vtol) return false;
    const last = legs.slice(0, index).findLast(({ step }) => ['land', 'take-off', 'deploy'].includes(step.action));
    return last ? last.step.action !== 'land' : unit.layer !== 'landed';
  }
}
