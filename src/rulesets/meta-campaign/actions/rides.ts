import { labelAt, tileAt, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { canBeDropped, carrierOf, dropPoint, hasRoomFor, isTransport, takes } from '../cargo.ts';
import type { StepObjection, StepVetting } from '../orders/vetting.ts';
import type { PlanStep } from '../step.ts';
import { hasTag, profileOf } from '../profile.ts';
import { areFriends } from '../sides.ts';
import type { Unit } from '../state.ts';
import { terrainOf } from '../terrain.ts';
import { isAirborne, manifests, placeOf, unitNamed } from '../units.ts';
import { inflict } from './casualties.ts';
import { Going } from '../ground/going.ts';
import { pathOf } from '../ground/track.ts';
import { fail, inReach, type Progress, type Turn } from './turn.ts';

/** Load and Unload as steps, on the way (FC-26, FC-30). */

const refusal = (reason: string): StepObjection => ({ rule: 'FC-26', reason });

export function checkBoarding({ view, unit, step }: StepVetting): StepObjection | null {
  delete step.at;
  if (step.target === undefined) {
    if (!isTransport(view, unit)) unit.aboard = 'its transport';
    return null;
  }
  const other = unitNamed(view, step.target);
  if (!other || other.health === 0 || !placeOf(view, other) || !areFriends(view, unit.side, other.side)) {
    return refusal(`${unit.id}'s side has no unit on the map called ${step.target}.`);
  }
  const [carrier, cargo] = carrierOf(view, unit, other) === unit ? [unit, other] : [other, unit];
  if (!isTransport(view, carrier)) return refusal(`Neither ${unit.id} nor ${other.id} carries passengers.`);
  if (!takes(view, carrier, cargo))
    return refusal(`${carrier.id} cannot carry ${cargo.id} (${profileOf(view, cargo).name}).`);
  if (cargo !== unit) return null;
  if (unit.deployed) {
    return {
      rule: 'FC-23',
      reason: `${unit.id} must Pack Up before it is loaded.`,
      instead: [[{ action: 'pack-up' }, step]],
    };
  }
  unit.aboard = carrier.id;
  return null;
}

export function checkAlighting({ view, unit, step, earlier }: StepVetting): StepObjection | null {
  if (unit.aboard !== undefined) {
    delete unit.aboard;
    delete step.target;
    return null;
  }
  if (!isTransport(view, unit)) return refusal(`${unit.id} is not aboard anything.`);
  const named = unitNamed(view, step.target);
  if (step.target !== undefined && !(named && areFriends(view, unit.side, named.side) && takes(view, unit, named))) {
    return refusal(`${step.target} is not aboard ${unit.id}.`);
  }
  // Whom it loads on the way may be for their own orders to say, so a doubt here is left to the pairing.
  const empty = !manifests(view).has(unit.id) && earlier.length === 0;
  return empty ? refusal(`${unit.id} has no passengers to Unload.`) : null;
}

/** Does a Load or Unload for both parties once both have come to it. Says whether it is now behind them. */
export function ride(turn: Turn, unit: Unit, progress: Progress, step: PlanStep, impatient: boolean): boolean {
  const { state } = turn;
  const other = unitNamed(state, step.target ?? undefined);
  const theirs = turn.progress.get(other?.id ?? '');
  const place = theirs?.steps.findIndex((each) => each.action === step.action && each.target === unit.id) ?? -1;
  const lost = theirs && place >= 0 && (place < theirs.next || place >= (theirs.cut?.from ?? Infinity));
  const met = !lost && theirs?.next === place;
  // A party that was not told, such as an ally, is taken as it ends its own steps.
  const awaited = theirs && (place < 0 ? theirs.next < theirs.steps.length : !met && !lost);
  if (awaited && !impatient) return false;

  const [carrier, cargo] = other && carrierOf(state, unit, other) === other ? [other, unit] : [unit, other];
  const mirror = met ? theirs.steps[place] : undefined;
  const stand = (party: Unit) => turn.progress.get(party.id)?.at ?? party.at;
  let hitch: string | undefined;
  if (!cargo?.health || !carrier.health) hitch = 'one of them was no longer there';
  else if (lost || (place >= 0 && !met)) hitch = `${other?.id ?? ''} did not get that far`;
  else if (step.action === 'load' && place < 0 && cargo === other && theirs?.steps.length)
    hitch = 'it had an order of its own';
  else if (step.action === 'load') hitch = board(turn, carrier, cargo, stand(carrier), stand(cargo));
  else hitch = alight(turn, carrier, cargo, stand(carrier), step.given.at ?? mirror?.given.at);

  progress.next++;
  if (mirror && theirs) theirs.next++;
  if (hitch === undefined) return true;
  const deed = step.action === 'load' ? 'board' : 'get off';
  const giver = step.implied && other ? other : unit;
  if (!(step.implied && lost))
    fail(turn, giver, 'FC-26', `${cargo?.id ?? step.target ?? ''} did not ${deed} ${carrier.id}: ${hitch}.`);
  const rider = turn.progress.get(cargo?.id ?? '');
  if (rider && (cargo === unit || mirror)) rider.cut ??= { from: rider.next, why: `it did not ${deed} ${carrier.id}` };
  return true;
}

const inFlight = (turn: Turn, carrier: Unit) =>
  isAirborne(carrier) && !profileOf(turn.state, carrier).vtol && !turn.progress.get(carrier.id)?.grounded;

/** This and the next return what stopped it, if anything did. */
function board(turn: Turn, carrier: Unit, cargo: Unit, here: Point | null, there: Point | null): string | undefined {
  const { state } = turn;
  const aboard = manifests(state);
  if (!here || !cargo.at || carrier.aboard !== undefined) return 'one of them was no longer there';
  const near = (from: Point | null | undefined, to: Point | null | undefined) => from && to && inReach(state, from, to);
  const ends = [turn.starts.get(carrier.id), carrier.at];
  const asked = !turn.progress.get(carrier.id)?.steps.some(({ target, implied }) => target === cargo.id && !implied);
  if (
    !near(here, there) &&
    !near(here, turn.starts.get(cargo.id)) &&
    !(asked && ends.some((end) => near(end, there)))
  ) {
    return `they were more than ${state.data.rules.reach} inches apart`;
  }
  if (inFlight(turn, carrier)) return 'it had not landed';
  if (cargo.deployed) return 'it had not packed up';
  if (aboard.has(cargo.id)) return 'it has passengers of its own';
  if (!hasRoomFor(state, carrier, [...(aboard.get(carrier.id) ?? []), cargo])) return 'there was no room';
  turn.emit({ type: 'loaded', unit: cargo.id, transport: carrier.id });
  turn.tracks.delete(cargo.id);
  return undefined;
}

function alight(
  turn: Turn,
  carrier: Unit,
  cargo: Unit,
  here: Point | null,
  asked: Point | undefined,
): string | undefined {
  const { state } = turn;
  const { grid } = state.board;
  if (cargo.aboard !== carrier.id || !here) return 'it was not aboard';
  const paradrop = inFlight(turn, carrier);
  if (paradrop && !(hasTag(state, carrier, 'airdrop') && canBeDropped(state, cargo)))
    return 'it cannot be dropped from the air';
  const track = turn.tracks.get(carrier.id);
  const at = dropPoint(state, here, asked, paradrop && track ? pathOf(track) : undefined);
  if (!at) return `${labelAt(grid, must(asked))} was out of reach`;
  const tile = tileAt(grid, at);
  if (new Going(state).groundFor(profileOf(state, cargo).role).cost(tile) === Infinity) {
    return `there is no ground to stand on in ${labelAt(grid, at)}`;
  }
  turn.emit({ type: 'unloaded', unit: cargo.id, transport: carrier.id, at, paradrop });
  const rider = turn.progress.get(cargo.id);
  if (rider) rider.at = at;
  turn.starts.set(cargo.id, at);
  const { cost, cover } = terrainOf(state);
  if (paradrop && (cover.has(tile) || cost[tile] !== 1)) landBadly(turn, cargo);
  return undefined;
}

export const DROP_DIE = 4;

/** A drop outside open ground (FC-30). */
function landBadly(turn: Turn, unit: Unit): void {
  const face = turn.dice.roll(DROP_DIE, unit.id);
  const byHits = profileOf(turn.state, unit).health === 'Hits';
  turn.emit({ type: 'landed-badly', unit: unit.id, face });
  inflict(turn, unit, !byHits ? face : face === DROP_DIE ? unit.health : 1);
}
