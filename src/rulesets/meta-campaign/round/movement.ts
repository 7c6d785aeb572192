import { bearing, distance, roundPoint, samePoint, within, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { lookAround, seatsOf } from '../knowledge/intel.ts';
import { Watch } from '../knowledge/sight.ts';
import type { Plan } from '../order.ts';
import { evades } from '../review/plan-steps.ts';
import { quarryOf } from '../orders/plan.ts';
import { inchesPerSpeed } from '../orders/price.ts';
import { hasTag, profileOf } from '../profile.ts';
import { isAirborne, isFielded, type Placed } from '../units.ts';
import { Going, type Pace } from '../ground/going.ts';
import { haltAtTheEnemy, type Mover } from './halt.ts';
import { sneak } from '../actions/stealth.ts';
import { movesAhead, takeSteps } from './steps.ts';
import { appearingAt, pathOf, placeAt, spansWithin, standingAt, trackOf } from '../ground/track.ts';
import { carryingOut, watchOf, type Turn } from '../actions/turn.ts';

/** A unit on its way, with what it had spent by the end of each of its moves. */
interface March extends Mover {
  unit: Placed;
  plan: Plan;
  paces: Pace[];
  moves: { index: number; end: Pace }[];
}

/**
 * Moves every unit at once (MC-12), with the actions on the way (FC-2). Routes were planned on what each side knew, and are walked
 * on the ground as it is. Those that are set down on the way then make their own moves.
 */
export function moveAll(turn: Turn): void {
  const { state } = turn;
  takeSteps(turn);
  const going = new Going(state);
  const fielded = () => [...turn.plans.values()].filter(({ unit }) => isFielded(state.units[unit]));
  marchAll(turn, going, fielded());
  if (turn.progress.size === 0) return;

  takeSteps(turn);
  const setDown = fielded().filter(({ unit, steps }) => steps && movesAhead(turn, must(state.units[unit])).length > 0);
  if (setDown.length > 0) marchAll(turn, going, setDown);
  takeSteps(turn, true);

  for (const [unit] of carryingOut(turn, 'evasive')) {
    if (!evades(state, unit, turn.starts.get(unit.id) ?? unit.at, unit.at)) turn.manners.set(unit.id, 'advance');
  }
}

function marchAll(turn: Turn, going: Going, plans: readonly Plan[]): void {
  const { state } = turn;
  const marches = new Map<string, March>();
  for (const plan of plans) {
    const unit = state.units[plan.unit] as Placed;
    const whole = plan.type === 'air-strike' ? [] : [{ index: 0, route: waypointsOf(plan) }];
    marches.set(unit.id, setOut(turn, going, unit, plan, plan.steps ? movesAhead(turn, unit) : whole));
  }
  const endOf = (id: string) => {
    const track = marches.get(id)?.track ?? turn.tracks.get(id);
    return track && placeAt(track, 1);
  };
  halt(turn, marches, [...marches.values()]);

  // A bomber flies to where its target ends up (MC-34), so it sets out last.
  const bombers = [...marches.values()]
    .filter(({ plan }) => plan.type === 'air-strike')
    .map(({ unit, plan }) => {
      const quarry = quarryOf(state, plan.order);
      const goal = endOf(quarry?.id ?? '') ?? quarry?.at;
      return setOut(turn, going, unit, plan, goal ? [{ index: 0, route: [goal] }] : []);
    });
  for (const bomber of bombers) marches.set(bomber.unit.id, bomber);

  // So does a charge (FC-6), after its target's own if that is charging too.
  const waiting = new Set(
    [...marches.values()].filter(({ plan, moves }) => plan.type === 'charge' && moves.length > 0),
  );
  const charges: March[] = [];
  const close = (first: March | undefined) => {
    if (!first || !waiting.delete(first)) return;
    const { target = '' } = first.plan.order;
    close(marches.get(target));
    const march = charge(turn, going, first, endOf(target));
    marches.set(march.unit.id, march);
    charges.push(march);
  };
  for (const march of waiting) close(march);
  if (charges.length > 0) halt(turn, marches, charges, ({ plan }) => plan.order.target);

  for (const march of marches.values()) {
    turn.tracks.set(march.unit.id, march.track);
    announce(turn, march);
    if (march.plan.steps) arrive(turn, march);
  }
}

function setOut(
  turn: Turn,
  going: Going,
  unit: Placed,
  plan: Plan,
  routes: readonly { index: number; route: Point[] }[],
): March {
  const { state } = turn;
  const budget = plan.budget - (turn.progress.get(unit.id)?.spent ?? 0);
  let end: Pace = { at: unit.at, spent: 0 };
  const march: March = { unit, plan, track: standingAt(unit.at), paces: [end], moves: [] };
  for (const { index, route } of routes) {
    if (!march.stopped && route.length > 0) {
      const before = end.spent;
      const walk = going.walk(
        profileOf(state, unit).role,
        [end.at, ...route],
        budget - before,
        inchesPerSpeed(state, plan.type),
      );
      march.paces.push(...walk.paces.slice(1).map(({ at, spent }) => ({ at, spent: before + spent })));
      [end, march.stopped] = [must(march.paces.at(-1)), walk.stopped];
      march.track = trackOf(march.paces);
    }
    march.moves.push({ index, end });
  }
  return march;
}

/** A run at where the target ends, which stops in contact with it. */
function charge(turn: Turn, going: Going, first: March, goal: Point | undefined): March {
  const { unit, plan, moves } = first;
  if (!goal) return first;
  const { closeRange } = turn.state.data.rules;
  const along = (route: Point[]) => setOut(turn, going, unit, plan, [{ index: must(moves[0]).index, route }]);
  const touching = within(distance(unit.at, goal), closeRange);
  const run = along(touching ? [] : going.routeRound(profileOf(turn.state, unit).role, [unit.at, goal]).slice(1));
  if (!run.stopped) turn.closed.add(unit.id);
  const contact = spansWithin(run.track, standingAt(goal), closeRange)[0]?.[0];
  return contact === undefined || touching ? run : along(pathOf(run.track, [0, contact]).slice(1));
}

/** Halts some of the marches at the enemy. Everyone else goes on as they were. */
function halt(
  turn: Turn,
  marches: ReadonlyMap<string, March>,
  liable: readonly March[],
  quarry?: (march: March) => string | undefined,
): void {
  const { state } = turn;
  if (!state.data.rules.halt) return;
  const halts = new Map(
    liable
      .filter(({ unit }) => !hasTag(state, unit, 'mech'))
      .map((march): [Mover, string | undefined] => [march, quarry?.(march)]),
  );
  const earlier = [...turn.tracks].flatMap(([id, track]): Mover[] => {
    const unit = state.units[id];
    return isFielded(unit) && !marches.has(id) ? [{ unit, track }] : [];
  });
  const movers = [...marches.values(), ...earlier].filter(({ unit }) => !isAirborne(unit));
  haltAtTheEnemy(state, movers, (mover, rival) => halts.has(mover) && halts.get(mover) !== rival.unit.id);
}

/** The whole path, including any part that was thought too far: the ground may turn out better than it was known to be. */
export function waypointsOf({ route, beyond }: Plan): Point[] {
  return [...route.slice(1), ...beyond.slice(1)];
}

function announce(turn: Turn, { unit, track, stopped, plan }: March): void {
  const path = pathOf(track);
  const [before, end] = [path.at(-2), must(path.at(-1))];
  const facing = plan.order.facing ?? (before && bearing(before, end));
  if (path.length === 1 && !stopped && !facing) return;
  turn.emit({ type: 'moved', unit: unit.id, path, ...(facing && { facing }), ...(stopped && { stopped }) });
}

/** Notes where each move ended, for the actions after it. Those past a halt are not done (FC-2). */
function arrive(turn: Turn, { unit, paces, moves, haltedAt = 1 }: March): void {
  const progress = must(turn.progress.get(unit.id));
  const { spent } = must(paces.at(-1));
  progress.spent += spent;
  for (const { index, end } of moves) {
    const halted = end.spent > haltedAt * spent;
    progress.ends.set(index, halted ? unit.at : roundPoint(end.at));
    if (halted) progress.cut ??= { from: index + 1, why: 'it was halted before it got there' };
  }
}

/** Where each unit on the map stands. */
export function placesOf(turn: Turn): Map<string, Point> {
  const places = new Map<string, Point>();
  for (const unit of turn.roster()) if (isFielded(unit)) places.set(unit.id, unit.at);
  return places;
}

/** Tells each seat what it saw of the movement. A unit that is not where it `marched` to was put there by the GM since (MC-76). */
export function watchMovement(turn: Turn, marched: ReadonlyMap<string, Point>): void {
  const { state, tracks } = turn;
  for (const unit of Object.values(state.units)) {
    const track = tracks.get(unit.id);
    const stood = marched.get(unit.id);
    if (!isFielded(unit)) tracks.delete(unit.id);
    else if (turn.errata && !(stood && samePoint(stood, unit.at))) tracks.set(unit.id, appearingAt(unit.at));
    else if (!track || !samePoint(roundPoint(placeAt(track, 1)), unit.at)) tracks.set(unit.id, standingAt(unit.at));
  }
  for (const seat of seatsOf(state)) turn.watches.set(seat, new Watch(state, seat, tracks, turn.roster()));
  const rolls = sneak(turn);
  for (const news of lookAround(state, state.round, (seat) => watchOf(turn, seat))) turn.emit(news);
  for (const roll of rolls) turn.emit(roll);
}
