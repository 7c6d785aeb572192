import {
  between,
  centreOf,
  distance,
  roundPoint,
  tileAt,
  tileCount,
  type Point,
  type Tile,
} from '../../../geometry/index.ts';
import { LIMITS, must } from '../../../kernel/index.ts';
import { fieldOf, perBoard } from '../rules/field.ts';
import { canSlide } from '../rules/open-table.ts';
import { isShut, squaresOf, type SquareStep } from '../rules/squares.ts';
import type { Firefight, Setting, Midway } from '../state.ts';

/** How bots find their way. No rule depends on any of it. */

const UNREACHED = 0xffff;
/** How many distances a board remembers, at three bytes each, before it starts again. */
const MOST_REMEMBERED = 8_000_000;

/** The ways to one square. */
interface Slope {
  /** How many steps it is from every square, round walls and terrain but through doors. */
  steps: Uint16Array;
  /** For each square, 1 more than the index of its best step on an empty board, or 0 until that is first wanted. */
  best: Uint8Array;
}

const slopesOf = perBoard(({ board }) => ({ count: 0, byGoal: new Array<Slope | undefined>(tileCount(board.grid)) }));

function slopeTo(setting: Setting, goal: Point): Slope {
  const start = fieldOf(setting).tileOf(goal);
  return slopesOf(setting).byGoal[start] ?? survey(setting, start);
}

function survey(setting: Setting, start: Tile): Slope {
  const slopes = slopesOf(setting);
  const { length } = slopes.byGoal;
  if (++slopes.count * length > MOST_REMEMBERED) Object.assign(slopes, { count: 1, byGoal: new Array(length) });

  const squares = squaresOf(setting);
  const steps = new Uint16Array(length).fill(UNREACHED);
  const queue = [start];
  steps[start] = 0;
  for (const tile of queue) {
    for (const step of squares.stepsFrom(tile)) {
      if (steps[step.tile] !== UNREACHED) continue;
      steps[step.tile] = (steps[tile] ?? 0) + 1;
      queue.push(step.tile);
    }
  }
  return (slopes.byGoal[start] = { steps, best: new Uint8Array(length) });
}

export function walkingDistance({ setting }: Firefight, from: Point, goal: Point): number {
  const field = fieldOf(setting);
  const steps = slopeTo(setting, goal).steps[field.tileOf(from)] ?? UNREACHED;
  return Math.max(steps === UNREACHED ? 0 : steps, field.measure(from, goal));
}

/** The squares on the way to a goal, up to the first that a character or a closed door bars. */
export function trailTo(fight: Firefight, stance: Midway, goal: Point, longest: number): Point[] {
  const { grid } = fight.setting.board;
  const { steps, best } = slopeTo(fight.setting, goal);
  const squares = squaresOf(fight.setting);
  const centre = centreOf(grid, tileAt(grid, goal));
  const trail: Point[] = [];
  // On an open table a trail only shows the way, and each slide along it is tried against the bases.
  const crowded = grid.shape !== 'none';
  if (crowded) squares.begin(fight, stance, 'nothing');
  const isOpen = (step: SquareStep) => !(crowded && squares.isClosed(step.tile)) && !isShut(fight, stance, step);
  for (let tile = tileAt(grid, stance.at); trail.length < longest;) {
    const ways = squares.stepsFrom(tile);
    let index = (best[tile] ||= 1 + downhill(ways, steps, tile, centre)) - 1;
    if (index >= 0 && !isOpen(must(ways[index]))) index = downhill(ways, steps, tile, centre, isOpen);
    if (index < 0) break;
    const step = must(ways[index]);
    tile = step.tile;
    trail.push(step.at);
  }
  return trail;
}

/** Of the open steps that leave fewer to go, the index of the one that keeps closest to the straight line, or -1. */
function downhill(
  ways: readonly SquareStep[],
  steps: Uint16Array,
  from: Tile,
  goal: Point,
  isOpen?: (step: SquareStep) => boolean,
) {
  const toGo = steps[from] ?? 0;
  let best = -1;
  let least = Infinity;
  for (let index = 0; index < ways.length; index++) {
    const step = must(ways[index]);
    if ((steps[step.tile] ?? UNREACHED) >= toGo) continue;
    const away = distance(step.at, goal);
    if (away >= least || isOpen?.(step) === false) continue;
    best = index;
    least = away;
  }
  return best;
}

/** A legal move of at most `budget` along a trail, or null if there is none. */
export function along(fight: Firefight, stance: Midway, trail: readonly Point[], budget: number): Point[] | null {
  const length = Math.min(trail.length, budget);
  if (fieldOf(fight.setting).onSquares) return length > 0 ? turnsOf(stance.at, trail, length) : null;
  // A slide that is barred is tried a third shorter.
  for (let index = length - 1; index >= 0; index = Math.floor((2 * index - 1) / 3)) {
    const to = slideTowards(fight, stance, must(trail[index]), budget);
    if (to) return [to];
  }
  return null;
}

/** Where a trail turns, and its end. A move that names them needs no search for its way. */
function turnsOf(start: Point, trail: readonly Point[], length: number): Point[] {
  const turns: Point[] = [];
  let before = start;
  let at = must(trail[0]);
  for (let index = 1; index < length && turns.length < LIMITS.waypoints - 1; index++) {
    const next = must(trail[index]);
    if (before[0] + next[0] !== 2 * at[0] || before[1] + next[1] !== 2 * at[1]) turns.push(at);
    before = at;
    at = next;
  }
  turns.push(at);
  return turns;
}

export function towards(fight: Firefight, stance: Midway, goal: Point, budget: number): Point[] | null {
  return along(fight, stance, trailTo(fight, stance, goal, budget), budget);
}

/** On an open table, the end of a straight move towards a point, if nothing is in its way. */
export function slideTowards(fight: Firefight, stance: Midway, point: Point, budget: number): Point | null {
  const length = distance(stance.at, point);
  const to = roundPoint(length <= budget ? point : between(stance.at, point, budget / length));
  return length > 0 && canSlide(fight, stance, stance.at, to) ? to : null;
}
