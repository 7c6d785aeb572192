import { distance, SpatialIndex, within } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { inchesOf } from '../effects.ts';
import type { OrderType } from '../order.ts';
import { profileOf } from '../profile.ts';
import { areFriends } from '../sides.ts';
import { structureNamed } from '../structures.ts';
import { isAirborne, isFielded, unitNamed, type Placed } from '../units.ts';
import { bombStructure } from '../actions/aerospace.ts';
import type { Shot } from './aiming.ts';
import type { TimedTarget } from './targeting.ts';
import { boxOf, nearestApproach, standingAt } from '../ground/track.ts';
import { fail, orderOf, type Turn } from '../actions/turn.ts';

/** The unit that a bomber has caught up with. A structure is bombed here and now, since no arithmetic applies (MC-37). */
export function strikeFromTheAir(turn: Turn, bomber: Placed): TimedTarget | null {
  const { state } = turn;
  const { order } = must(turn.plans.get(bomber.id));
  const target = unitNamed(state, order.target);
  const structure = structureNamed(state, order.target);
  const at = isFielded(target) ? target.at : structure?.at;
  if (!at || !within(distance(bomber.at, at), 0)) {
    fail(turn, bomber, 'MC-34', `${bomber.id} did not get to ${order.target ?? 'its target'}, and made no strike.`);
    return null;
  }
  if (isFielded(target)) return { target, time: 1 };
  if (structure) bombStructure(turn, bomber, structure);
  return null;
}

/** A bomber that found no unit of its order's name under it bombs the structure of that name, if it flew over one (FC-29). */
export function bombFromAbove(turn: Turn, bomber: Placed, name: string, range: number): void {
  const structure = structureNamed(turn.state, name);
  if (turn.bombings.has(bomber.id)) return;
  const over = structure && nearestApproach(must(turn.tracks.get(bomber.id)), standingAt(structure.at));
  if (over && within(over.inches, range)) bombStructure(turn, bomber, structure);
  else fail(turn, bomber, 'FC-29', `${bomber.id} did not fly over ${name} while it was seen, and kept its bombs.`);
}

const PATROLS: readonly OrderType[] = ['hold', 'advance', 'special', 'take-off', 'deploy'];

/** Each fighter with no aircraft to attack adds to the first infantry attack that it passed within range of (MC-47, MC-62). */
export function supportInfantry(turn: Turn, idle: readonly Placed[], shots: readonly Shot[]): void {
  const { state, tracks } = turn;
  const fighters = idle.filter((unit) => profileOf(state, unit).interceptor && PATROLS.includes(orderOf(turn, unit)));
  if (fighters.length === 0) return;
  const onFoot = shots.filter(
    ({ attacker, target }) => profileOf(state, attacker).class === 'infantry' && !isAirborne(target),
  );
  const trackOf = ({ id }: Placed) => must(tracks.get(id));
  const index = new SpatialIndex(onFoot, ({ attacker, target }) => boxOf([...trackOf(attacker), ...trackOf(target)]));
  const supported = new Set<Shot>();
  const bonus = state.data.rules.fighterSupport;

  for (const fighter of fighters) {
    const range = inchesOf(state, fighter, 'range');
    const passes = (unit: Placed) => within(nearestApproach(trackOf(fighter), trackOf(unit)).inches, range);
    const shot = index
      .touching(boxOf(trackOf(fighter), range + 1))
      .find(
        (near) =>
          !supported.has(near) &&
          areFriends(state, near.attacker.side, fighter.side) &&
          (passes(near.target) || passes(near.attacker)),
      );
    if (!shot) continue;
    supported.add(shot);
    shot.fire.modifiers.push({ label: 'Fighter support', value: bonus, rule: 'MC-47' });
    turn.emit({ type: 'supported', unit: fighter.id, infantry: shot.attacker.id, target: shot.target.id, bonus });
  }
}
