import { bearing, roundPoint, samePoint, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { Going } from './going.ts';
import { haltAtTheEnemy, type Mover } from './halt.ts';
import { lookAround, seatsOf } from '../knowledge/intel.ts';
import type { Plan } from '../orders/order.ts';
import { quarryOf } from '../orders/plan.ts';
import { profileOf } from '../profile.ts';
import { Watch } from '../knowledge/sight.ts';
import { pathOf, placeAt, standingAt, trackOf } from './track.ts';
import { watchOf, type Turn } from './turn.ts';
import { isAirborne, isFielded, type Placed } from '../units.ts';

/** Moves every unit at once (MC-12). Routes were planned on what each side knew, and are walked on the ground as it is. */
export function moveAll(turn: Turn): void {
  const { state } = turn;
  const going = new Going(state);
  const setOut = (unit: Placed, waypoints: readonly Point[], { budget }: Plan): Mover => {
    if (waypoints.length === 0) return { unit, track: standingAt(unit.at) };
    const { paces, stopped } = going.walk(profileOf(state, unit).role, [unit.at, ...waypoints], budget);
    return { unit, track: trackOf(paces), stopped };
  };

  const movers = new Map<string, Mover>();
  const strikes: [Placed, Plan][] = [];
  for (const plan of turn.plans.values()) {
    const unit = state.units[plan.unit];
    if (!isFielded(unit)) continue;
    if (plan.type === 'air-strike') strikes.push([unit, plan]);
    movers.set(unit.id, setOut(unit, plan.type === 'air-strike' ? [] : waypointsOf(plan), plan));
  }
  if (state.data.rules.halt)
    haltAtTheEnemy(
      state,
      [...movers.values()].filter(({ unit }) => !isAirborne(unit)),
    );

  // A bomber flies to where its target ends up (MC-34), so it sets out last.
  const bombers = strikes.map(([unit, plan]) => {
    const quarry = quarryOf(state, plan.order);
    const track = movers.get(quarry?.id ?? '')?.track;
    const goal = track ? placeAt(track, 1) : quarry?.at;
    return setOut(unit, goal ? [goal] : [], plan);
  });
  for (const bomber of bombers) movers.set(bomber.unit.id, bomber);

  for (const mover of movers.values()) {
    turn.tracks.set(mover.unit.id, mover.track);
    announce(turn, mover);
  }
}

/** The whole path, including any part that was thought too far: the ground may turn out better than it was known to be. */
export function waypointsOf({ route, beyond }: Plan): Point[] {
  return [...route.slice(1), ...beyond.slice(1)];
}

function announce(turn: Turn, { unit, track, stopped }: Mover): void {
  const path = pathOf(track);
  const [before, end] = [path.at(-2), must(path.at(-1))];
  const facing = turn.plans.get(unit.id)?.order.facing ?? (before && bearing(before, end));
  if (path.length === 1 && !stopped && !facing) return;
  turn.emit({ type: 'moved', unit: unit.id, path, ...(facing && { facing }), ...(stopped && { stopped }) });
}

/** Tells each seat what it saw of the movement. A unit that the GM has since added or moved counts as having stood still. */
export function watchMovement(turn: Turn): void {
  const { state, tracks } = turn;
  for (const unit of Object.values(state.units)) {
    const track = tracks.get(unit.id);
    if (!isFielded(unit)) tracks.delete(unit.id);
    else if (!track || !samePoint(roundPoint(placeAt(track, 1)), unit.at)) tracks.set(unit.id, standingAt(unit.at));
  }
  for (const seat of seatsOf(state)) turn.watches.set(seat, new Watch(state, seat, tracks));
  for (const news of lookAround(state, state.round, (seat) => watchOf(turn, seat))) turn.emit(news);
}
