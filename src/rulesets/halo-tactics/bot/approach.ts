import { between, distance, roundPoint, tileAt, tileCount, type Point, type Tile } from '../../../geometry/index.ts';
import { must, type Objective } from '../../../kernel/index.ts';
import { fieldOf, perBoard } from '../rules/field.ts';
import { canSlide } from '../rules/open-table.ts';
import { canStep, squaresOf, type Step } from '../rules/squares.ts';
import { isEnemy, type Character, type Firefight, type Setting, type Stance } from '../state.ts';

/** Where bots head for, and how they get there. No rule depends on any of it. */

const UNREACHED = 0xffff;
/** How many distances a board remembers, at two bytes each, before it starts again. */
const MOST_REMEMBERED = 8_000_000;
/** Characters head for objectives once no more rounds than this are left, beyond those that it takes to get there. */
const ROUNDS_IN_HAND = 2;
const USUAL_PACE = 5;

const mapsOf = perBoard(() => new Map<Tile, Uint16Array>());

/** The steps from every square to one, round walls and terrain but through doors. */
function stepsTo(setting: Setting, goal: Point): Uint16Array {
  const { grid } = setting.board;
  const maps = mapsOf(setting);
  const start = tileAt(grid, goal);
  const known = maps.get(start);
  if (known) return known;
  if (maps.size * tileCount(grid) > MOST_REMEMBERED) maps.clear();

  const squares = squaresOf(setting);
  const steps = new Uint16Array(tileCount(grid)).fill(UNREACHED);
  const queue = [start];
  steps[start] = 0;
  for (const tile of queue) {
    for (const step of squares.stepsFrom(tile)) {
      if (steps[step.tile] !== UNREACHED) continue;
      steps[step.tile] = (steps[tile] ?? 0) + 1;
      queue.push(step.tile);
    }
  }
  maps.set(start, steps);
  return steps;
}

export function walkingDistance({ setting }: Firefight, from: Point, goal: Point): number {
  const steps = stepsTo(setting, goal)[tileAt(setting.board.grid, from)] ?? UNREACHED;
  return Math.max(steps === UNREACHED ? 0 : steps, fieldOf(setting).measure(from, goal));
}

export function nearestEnemy(fight: Firefight, character: Character): Character | null {
  let nearest: Character | null = null;
  for (const other of fight.characters) {
    if (!isEnemy(character, other)) continue;
    if (!nearest || distance(character.at, other.at) < distance(character.at, nearest.at)) nearest = other;
  }
  return nearest;
}

/** The objective that a character should make for now, if time is short: a near one that no nearer teammate will take. */
export function objectiveFor(fight: Firefight, character: Character): Objective | null {
  let best: Objective | null = null;
  let least = Infinity;
  for (const objective of fight.setting.objectives) {
    const away = walkingDistance(fight, character.at, objective.at);
    if (away >= least || fight.setting.rounds - fight.round > away / USUAL_PACE + ROUNDS_IN_HAND) continue;
    let cost = away;
    for (const other of fight.characters) {
      if (other.side !== character.side || other.health === 0) continue;
      if (walkingDistance(fight, other.at, objective.at) < away) cost += USUAL_PACE;
    }
    if (cost >= least) continue;
    best = objective;
    least = cost;
  }
  return best;
}

/** The squares on the way to a goal, up to the first that a character or a closed door bars. */
export function trailTo(fight: Firefight, stance: Stance, goal: Point, longest: number): Point[] {
  const steps = stepsTo(fight.setting, goal);
  const squares = squaresOf(fight.setting);
  const trail: Point[] = [];
  for (let tile = tileAt(fight.setting.board.grid, stance.at); trail.length < longest;) {
    const step = downhill(fight, stance, squares.stepsFrom(tile), steps, steps[tile] ?? 0, goal);
    if (!step) break;
    tile = step.tile;
    trail.push(step.at);
  }
  return trail;
}

/** Of the open steps that leave fewer to go, the one that keeps closest to the straight line. */
function downhill(
  fight: Firefight,
  stance: Stance,
  ways: readonly Step[],
  steps: Uint16Array,
  toGo: number,
  goal: Point,
) {
  let best: Step | null = null;
  let least = Infinity;
  for (const step of ways) {
    if ((steps[step.tile] ?? UNREACHED) >= toGo) continue;
    const away = distance(step.at, goal);
    if (away >= least || !canStep(fight, stance, step)) continue;
    best = step;
    least = away;
  }
  return best;
}

/** Where a legal move of at most `budget` along a trail ends, or null if there is none. */
export function along(fight: Firefight, stance: Stance, trail: readonly Point[], budget: number): Point | null {
  const onSquares = fight.setting.board.grid.shape !== 'none';
  for (let index = Math.min(trail.length, budget) - 1; index >= 0; index--) {
    const point = must(trail[index]);
    const to = onSquares ? point : slideTowards(fight, stance, point, budget);
    if (to) return to;
  }
  return null;
}

export function towards(fight: Firefight, stance: Stance, goal: Point, budget: number): Point | null {
  return along(fight, stance, trailTo(fight, stance, goal, budget), budget);
}

/** On an open table, the end of a straight move towards a point, if nothing is in its way. */
export function slideTowards(fight: Firefight, stance: Stance, point: Point, budget: number): Point | null {
  const length = distance(stance.at, point);
  const to = roundPoint(length <= budget ? point : between(stance.at, point, budget / length));
  return length > 0 && canSlide(fight, stance, stance.at, to) ? to : null;
}
