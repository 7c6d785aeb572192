import { distanceToSegment, legs, within } from '../../../geometry/index.ts';
import { supplyLimit } from '../cargo.ts';
import { hasTag, profileOf } from '../profile.ts';
import { areFriends } from '../sides.ts';
import { structuresThat, usableFrom } from '../structures.ts';
import { isAirborne, isFielded, manifests } from '../units.ts';
import { isLogistics, transfer } from './supply.ts';
import { pathOf } from '../ground/track.ts';
import { fail, reaches, stepsDone, type Turn } from './turn.ts';

/** The primary actions that move Supply: a truck's supply drop (FC-27), and an aircraft's rearming (FC-29). */

export function takeSupplyDrops(turn: Turn): void {
  const { state, tracks } = turn;
  for (const { unit: truck, from, details } of stepsDone(turn, 'supply-drop')) {
    const overhead = turn.roster().filter((unit) => {
      const track = tracks.get(unit.id);
      if (!track || !isFielded(unit) || !isAirborne(unit) || (details.target ?? unit.id) !== unit.id) return false;
      const path = pathOf(track);
      const passes = legs([unit.at, ...path.toReversed()]).some(([a, b]) =>
        within(distanceToSegment(from, a, b), state.data.rules.reach),
      );
      return passes && hasTag(state, unit, 'airdrop') && areFriends(state, truck.side, unit.side);
    });
    if (overhead.filter((plane) => transfer(turn, plane, truck)).length > 0) continue;
    const full = truck.supply >= supplyLimit(state, truck, manifests(state, turn.roster()).get(truck.id) ?? []);
    const why = full ? 'it had no room' : 'no heavy transport with Supply flew over it';
    fail(turn, truck, 'FC-27', `${truck.id} took no supply drop: ${why}.`);
  }
}

export function rearm(turn: Turn): void {
  const { state } = turn;
  const { rearmCost: amount } = state.data.rules;
  for (const task of stepsDone(turn, 'rearm')) {
    const { unit, from } = task;
    const stores = usableFrom(
      state,
      structuresThat(state, (kind) => kind.supply),
      unit.side,
      from,
    );
    const trucks = turn
      .roster()
      .filter(
        (other) =>
          isFielded(other) &&
          isLogistics(state, other) &&
          areFriends(state, unit.side, other.side) &&
          reaches(turn, task, other),
      );
    const source = [...stores, ...trucks].find(({ supply }) => supply >= amount);
    const spent = profileOf(state, unit).weapons.some(({ name = '' }) => unit.spent?.[name]);
    if (unit.armed && !spent) fail(turn, unit, 'FC-29', `${unit.id} did not Rearm: it had no need to.`);
    else if (!source) fail(turn, unit, 'FC-29', `${unit.id} did not Rearm: there was no Supply within reach.`);
    else {
      const reloaded = Object.keys(unit.spent ?? {});
      turn.emit({
        type: 'resupplied',
        unit: unit.id,
        from: source.id,
        amount,
        rearmed: true,
        ...(reloaded.length > 0 && { reloaded }),
      });
      if ('kind' in source)
        turn.emit({ type: 'structure-changed', structure: { ...source, supply: source.supply - amount } });
    }
  }
}
