import {
  between,
  distance,
  lineCost,
  onMap,
  rateIn,
  roundPoint,
  route,
  samePoint,
  tileAt,
  within,
  type Ground,
  type Point,
} from '../../../geometry/index.ts';
import { SquareWalk } from '../../../geometry/square-walk.ts';
import { isRefusal, must, refuse, type Refusal } from '../../../kernel/index.ts';
import { hasId } from '../../../kernel/lists.ts';
import type { CommandOf } from '../commands.ts';
import { figureIn, isHard, leaderOf, placeOf, typeOf } from '../state.ts';
import type { Battle, Figure, Move, Unit } from '../state.ts';
import { showInches } from './aiming.ts';
import { groundOf } from './ground.ts';
import { ableFigures, figureCannot, isAble } from './modes.ts';

/** How far short of an obstacle a figure stops, so that rounding cannot put it inside. */
const CLEARANCE = 0.05;
/** Inches that a figure leaves between itself and the one that it follows. */
const SPACING = 0.8;

/** The inches that a figure may move (AF-22, AF-29). */
export function allowance(battle: Battle, unit: Unit, figure: Figure): number {
  const { rules } = battle.setting;
  const { class: kind, move = rules.move } = typeOf(battle, unit);
  if (kind === 'bunker') return 0;
  if (!figure.wounded) return move;
  return isHard(battle, unit) ? 0 : Math.min(move, rules.woundedMove);
}

export function groundFor(battle: Battle, unit: Unit): Ground {
  const terrain = groundOf(battle.setting);
  return isHard(battle, unit) ? terrain.wheels : terrain.foot;
}

function cannotMove(battle: Battle, unit: Unit, figure: Figure): Refusal | null {
  const refusal = figureCannot(battle, unit, figure, 'move');
  if (refusal || allowance(battle, unit, figure) > 0) return refusal;
  return refuse('AF-29', `${figure.id} ${figure.wounded ? 'is disabled and cannot' : 'does not'} move.`);
}

/** A figure's way through some waypoints, going round whatever lies between them, or why it cannot go. */
function planPath(battle: Battle, unit: Unit, figure: Figure, waypoints: readonly Point[]): Point[] | Refusal {
  const ground = groundFor(battle, unit);
  const budget = allowance(battle, unit, figure);
  const path: Point[] = [];
  let from = placeOf(figure);
  let cost = 0;
  for (const waypoint of waypoints) {
    const to = roundPoint(waypoint);
    if (!onMap(ground.grid, to)) return refuse('AF-22', `${to.join(',')} is off the table.`);
    const straight = lineCost(ground, from, to);
    const goesRound = straight === Infinity && within(cost + distance(from, to), budget);
    const way = goesRound ? route(ground, from, to, budget) : [to];
    if (!way) return whyNoWay(battle, unit, figure, to);
    for (const point of way) {
      const leg = goesRound ? lineCost(ground, from, point) : straight;
      cost += leg < Infinity ? leg : distance(from, point);
      path.push((from = point));
    }
  }
  if (within(cost, budget)) return path;
  return refuse('AF-22', `That move costs ${showInches(cost)}, and ${figure.id} has ${budget}.`);
}

function whyNoWay(battle: Battle, unit: Unit, figure: Figure, to: Point): Refusal {
  const isClosed = (ground: Ground, at: Point) => ground.cost(tileAt(ground.grid, at)) === Infinity;
  const ground = groundFor(battle, unit);
  const place = to.join(',');
  if (isClosed(groundOf(battle.setting).foot, to)) return refuse('AF-27', `Nobody can enter the ground at ${place}.`);
  if (isClosed(ground, to)) return refuse('AF-29', `The ground at ${place} is closed to vehicles.`);
  if (isClosed(ground, placeOf(figure))) {
    return refuse('AF-29', `${figure.id} stands on ground that is closed to vehicles, with no way out to ${place}.`);
  }
  const budget = showInches(allowance(battle, unit, figure));
  return refuse('AF-22', `${figure.id} has no way to ${place} within its ${budget}.`);
}

/** The share of a straight line that a budget pays for, stopping short of closed ground. */
function affordable(ground: Ground, from: Point, to: Point, budget: number): number {
  const length = distance(from, to);
  let left = budget;
  for (const walk = new SquareWalk(ground.grid, from, to); walk.step();) {
    const { tile, enter, leave } = walk;
    if (enter > 0 && ground.cost(tile) === Infinity) return enter - CLEARANCE / length;
    const rate = rateIn(ground, tile) * length;
    if ((leave - enter) * rate > left) return enter + left / rate;
    left -= (leave - enter) * rate;
  }
  return 1;
}

/** As far towards a point as a straight line and a budget allow. */
export function towards(ground: Ground, from: Point, goal: Point, budget: number): Point {
  const length = distance(from, goal);
  if (length === 0) return from;
  const to = length > budget ? between(from, goal, budget / length) : goal;
  // A wall or the table's edge is found by trying an inch less each time.
  for (let part = affordable(ground, from, to, budget); part > 0; part -= 1 / Math.min(length, budget)) {
    const end = roundPoint(between(from, to, part));
    if (onMap(ground.grid, end) && within(lineCost(ground, from, end), budget)) return end;
  }
  return from;
}

/** Keeps its place in the formation as far as it can, and where that way is shut, follows the figure ahead (AF-33). */
function follow(ground: Ground, from: Point, budget: number, lead: readonly Point[], ahead: Point): Point[] {
  const origin = must(lead[0]);
  const shifted: Point[] = [];
  let last: Point | undefined;
  let cost = 0;
  for (const point of lead) {
    const next = roundPoint([point[0] + from[0] - origin[0], point[1] + from[1] - origin[1]]);
    if (last) {
      cost += onMap(ground.grid, next) ? lineCost(ground, last, next) : Infinity;
      shifted.push(next);
    }
    last = next;
  }
  if (within(cost, budget)) return shifted;

  const open = cost < Infinity;
  const way = open ? shifted : (route(ground, from, ahead, 2 * budget) ?? [ahead]);
  const path: Point[] = [];
  let at = from;
  let left = budget;
  for (const point of way) {
    const gap = distance(at, point);
    const stop = !open && point === ahead ? between(at, point, gap > SPACING ? 1 - SPACING / gap : 0) : point;
    const next = towards(ground, at, stop, left);
    if (!samePoint(at, next)) path.push(next);
    if (!samePoint(next, point)) break;
    left -= lineCost(ground, at, next);
    if (left <= 0) break;
    at = next;
  }
  return path;
}

/** The figure that a whole unit's move is measured from. */
export function pacemaker(battle: Battle, unit: Unit): Figure {
  return unit.figures.find((figure) => isAble(battle, unit, figure)) ?? must(leaderOf(unit));
}

/** The moves that a command makes. Terrain is public and figures block nothing, so a view gives the same as the truth. */
export function planMoves(battle: Battle, unit: Unit, command: CommandOf<'move' | 'march'>): Move[] | Refusal {
  const first = command.type === 'move' ? figureIn(unit, command.figure) : pacemaker(battle, unit);
  const path = cannotMove(battle, unit, first) ?? planPath(battle, unit, first, command.path);
  if (isRefusal(path)) return path;
  const moves: Move[] = [{ figure: first.id, path }];
  if (command.type === 'move') return moves;

  const lead = [placeOf(first), ...path];
  const ground = groundFor(battle, unit);
  let ahead = must(path.at(-1));
  for (const figure of ableFigures(battle, unit)) {
    const budget = figure === first ? 0 : allowance(battle, unit, figure);
    const own = budget > 0 ? follow(ground, placeOf(figure), budget, lead, ahead) : [];
    if (own.length > 0) moves.push({ figure: figure.id, path: own });
    ahead = own.at(-1) ?? ahead;
  }
  return moves;
}

/** Whether a figure that moved has ended too far from the rest of its unit (AF-22). */
export function isScattered(battle: Battle, unit: Unit, moved: readonly string[]): boolean {
  if (moved.length === 0) return false;
  const left = unit.figures.filter((figure) => !figure.out);
  const near = (a: Figure, b: Figure) =>
    a !== b && within(distance(placeOf(a), placeOf(b)), battle.setting.rules.cohesion);
  return left.length > 1 && left.some((a) => hasId(moved, a.id) && !left.some((b) => near(a, b)));
}
