import {
  between,
  distance,
  roundPoint,
  tileAt,
  tileCount,
  within,
  type Point,
  type Tile,
} from '../../geometry/index.ts';
import type { Objective } from '../../kernel/index.ts';
import { fieldOf, perBoard } from './field.ts';
import { canSlide } from './open-table.ts';
import { canStep, squaresOf, type Step } from './squares.ts';
import { isEnemy, type Character, type Firefight, type Setting, type Stance } from './state.ts';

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
    let cost = away;
    for (const other of fight.characters) {
      if (other.side !== character.side || other.health === 0) continue;
      if (walkingDistance(fight, other.at, objective.at) < away) cost += USUAL_PACE;
    }
    if (cost >= least || fight.setting.rounds - fight.round > away / USUAL_PACE + ROUNDS_IN_HAND) continue;
    best = objective;
    least = cost;
  }
  return best;
}

/** Where a legal move of at most `budget` towards a goal ends, or null if none gets nearer. */
export function towards(fight: Firefight, stance: Stance, goal: Point, budget: number): Point | null {
  const { onSquares } = fieldOf(fight.setting);
  const steps = stepsTo(fight.setting, goal);
  const trail: Point[] = [];
  let tile = tileAt(fight.setting.board.grid, stance.at);
  while (trail.length < budget) {
    const step = downhill(fight, stance, steps, tile, goal);
    if (!step) break;
    tile = step.tile;
    trail.push(step.at);
  }
  if (onSquares) return trail.at(-1) ?? null;
  for (let index = trail.length - 1; index >= 0; index--) {
    const to = slideTowards(fight, stance, trail[index] ?? goal, budget);
    if (to) return to;
  }
  return null;
}

function downhill(fight: Firefight, stance: Stance, steps: Uint16Array, from: Tile, goal: Point): Step | null {
  let best: Step | null = null;
  for (const step of squaresOf(fight.setting).stepsFrom(from)) {
    if ((steps[step.tile] ?? UNREACHED) >= (steps[from] ?? 0)) continue;
    if (best && distance(step.at, goal) >= distance(best.at, goal)) continue;
    if (canStep(fight, stance, step)) best = step;
  }
  return best;
}

/** On an open table, the end of a straight move towards a point, if nothing is in its way. */
export function slideTowards(fight: Firefight, stance: Stance, point: Point, budget: number): Point | null {
  const length = distance(stance.at, point);
  const to = roundPoint(within(length, budget - 0.01) ? point : between(stance.at, point, budget / length));
  return length > 0 && canSlide(fight, stance, stance.at, to) ? to : null;
}
