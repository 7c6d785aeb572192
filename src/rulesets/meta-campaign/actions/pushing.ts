import { clamp } from '../../../geometry/clamp.ts';
import {
  between,
  compassVector,
  direction,
  distance,
  extent,
  roundPoint,
  samePoint,
  shift,
  type Point,
} from '../../../geometry/index.ts';
import { compareIds, must } from '../../../kernel/index.ts';
import { inchesOf, statOf } from '../effects.ts';
import type { Attacked } from '../events.ts';
import { Going } from '../ground/going.ts';
import { inSightOf, seatsOf } from '../knowledge/intel.ts';
import { profileOf } from '../profile.ts';
import { areEnemies } from '../sides.ts';
import { Watch } from '../knowledge/sight.ts';
import type { Campaign } from '../state.ts';
import { carryingOut, unitFinder, type Turn } from './turn.ts';
import { isAirborne, isFielded, type Placed } from '../units.ts';

/** Straight away from another unit; from one on the same point, the way that it faces, or else north (MC-24). */
function awayFrom(source: Placed, unit: Placed): Point {
  return direction(source.at, unit.at) ?? compassVector(source.facing ?? 'N');
}

/** Where a unit ends when it is moved by a vector, stopping at the map's edge or at ground that it cannot enter. */
export function shove(campaign: Campaign, going: Going, unit: Placed, by: Point): Point {
  const [width, height] = extent(campaign.board.grid);
  const room = (from: number, step: number, size: number) => (step === 0 ? 1 : ((step > 0 ? size : 0) - from) / step);
  const fraction = Math.min(1, room(unit.at[0], by[0], width), room(unit.at[1], by[1], height));
  const goal = between(unit.at, shift(unit.at, by), fraction);
  const { paces } = going.walk(isAirborne(unit) ? 'aircraft' : groundRole(campaign, unit), [unit.at, goal], Infinity);
  return roundPoint(must(paces.at(-1)).at);
}

function groundRole(campaign: Campaign, unit: Placed) {
  const { role } = profileOf(campaign, unit);
  return role === 'aircraft' ? 'vehicle' : role;
}

/** Assault's pushes, added as vectors from where everyone ended their move (MC-23, MC-24). */
export function push(turn: Turn, attacks: readonly Attacked[]): void {
  const { state } = turn;
  const sums = new Map<Placed, Point>();
  for (const { unit, target: id, working } of attacks) {
    const target = state.units[id];
    if (working.push === 0 || !isFielded(target)) continue;
    const inches = working.push * (isAirborne(target) ? state.board.grid.size : 1);
    const away = awayFrom(state.units[unit ?? ''] as Placed, target);
    sums.set(target, shift(sums.get(target) ?? [0, 0], away, inches));
  }
  const going = new Going(state);
  for (const [target, by] of [...sums].sort(([a], [b]) => compareIds(a.id, b.id))) {
    turn.dislodged.add(target.id);
    turn.emit({ type: 'pushed', unit: target.id, from: target.at, to: shove(state, going, target, by) });
  }
}

/** Threatened skirmishers back away to their own range, all at once (MC-25, MC-26). */
export function backOff(turn: Turn): void {
  const { state } = turn;
  const skirmishers = carryingOut(turn, 'skirmish').filter(([unit]) => !unit.broken.includes('mobility'));
  if (skirmishers.length === 0) return;
  const unitsNear = unitFinder(state);
  const going = new Going(state);
  const watches = new Map(seatsOf(state).map((seat) => [seat, new Watch(state, seat)]));
  const sees = (seat: string, unit: Placed, at: Point) => {
    const watch = must(watches.get(seat));
    return watch.decree(unit) ?? watch.seesPlace(at);
  };

  const moves = skirmishers.flatMap(([unit]) => {
    const range = inchesOf(state, unit, 'range');
    const gap = (other: Placed) => distance(other.at, unit.at);
    const threat = unitsNear(unit.at, range)
      .filter((other) => !isAirborne(other) && areEnemies(state, unit.side, other.side))
      .sort((a, b) => gap(a) - gap(b))
      .find((other) => sees(unit.side, other, other.at));
    if (!threat) return [];
    const farthest = statOf(state, unit, 'speed') * state.data.rules.skirmishInchesPerSpeed;
    const inches = clamp(range - gap(threat), 0, farthest);
    const to = shove(state, going, unit, shift([0, 0], awayFrom(threat, unit), inches));
    return samePoint(to, unit.at) ? [] : [{ unit, from: unit.at, to }];
  });
  for (const { unit, from, to } of moves) {
    const watched = (seat: string) => inSightOf(state, seat, unit.id) && sees(seat, unit, from) && sees(seat, unit, to);
    turn.emit({ type: 'backed-off', unit: unit.id, from, to, seenBy: seatsOf(state).filter(watched) });
  }
}
