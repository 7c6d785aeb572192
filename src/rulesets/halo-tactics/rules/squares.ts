import {
  centreOf,
  columnOf,
  flanks,
  neighbours,
  rowOf,
  tileAt,
  tileCount,
  type Point,
  type Tile,
} from '../../../geometry/index.ts';
import { must, type Door } from '../../../kernel/index.ts';
import type { Firefight, Stance } from '../state.ts';
import { isOpen } from './doors.ts';
import { crosses, fieldOf, perBoard, type Field } from './field.ts';

/** What a search for a way leaves out, to find what is really in the way. */
export type Ignoring = 'nothing' | 'doors' | 'characters';

/** A step to a neighbouring square that walls and terrain allow. */
export interface Step {
  tile: Tile;
  at: Point;
  doors: readonly Door[];
}

/** The steps out of each square, worked out as they are first needed. */
class Squares {
  readonly #field: Field;
  readonly #steps: (Step[] | undefined)[];

  constructor(field: Field) {
    this.#field = field;
    this.#steps = new Array<undefined>(tileCount(field.grid));
  }

  stepsFrom(tile: Tile): readonly Step[] {
    return (this.#steps[tile] ??= this.#findSteps(tile));
  }

  #findSteps(from: Tile): Step[] {
    const field = this.#field;
    const start = centreOf(field.grid, from);
    const closed = (tile: Tile) => field.isClosed(tile);
    return neighbours(field.grid, from).flatMap((tile) => {
      const at = centreOf(field.grid, tile);
      if (closed(tile) || flanks(field.grid, from, tile)?.every(closed) || field.wallBetween(start, at)) return [];
      return { tile, at, doors: field.doors.filter((door) => crosses(start, at, door.from, door.to)) };
    });
  }
}

export const squaresOf = perBoard((setting) => new Squares(fieldOf(setting)));

export function canStep(fight: Firefight, stance: Stance, step: Step, ignoring: Ignoring = 'nothing'): boolean {
  if (ignoring !== 'doors') for (const door of step.doors) if (!isOpen(fight, door, stance)) return false;
  if (ignoring === 'characters') return true;
  for (const other of fight.characters) {
    if (other.at[0] !== step.at[0] || other.at[1] !== step.at[1]) continue;
    if (other.health > 0 && other !== stance.character) return false;
  }
  return true;
}

/** The step to the square that holds a point, if there is one. */
export function stepTo(fight: Firefight, from: Point, x: number, y: number): Step | undefined {
  const { grid } = fight.setting.board;
  for (const step of squaresOf(fight.setting).stepsFrom(tileAt(grid, from))) {
    if (step.at[0] === Math.floor(x) + 0.5 && step.at[1] === Math.floor(y) + 0.5) return step;
  }
  return undefined;
}

/** The centres passed on a shortest way of at most `budget` steps, or null. */
export function waySquares(
  fight: Firefight,
  stance: Stance,
  [from, to]: readonly [Point, Point],
  budget: number,
  ignoring: Ignoring,
): Point[] | null {
  const straight = straightWay(fight, stance, from, to, ignoring);
  if (straight) return straight;
  const { grid } = fight.setting.board;
  const goal = tileAt(grid, to);
  const cameFrom = flood(fight, stance, tileAt(grid, from), budget, ignoring, goal);
  if (!cameFrom.has(goal)) return null;
  const way: Point[] = [];
  for (let tile = goal; cameFrom.get(tile) !== tile; tile = must(cameFrom.get(tile))) way.push(centreOf(grid, tile));
  return way.reverse();
}

/** Most moves are in the open, where no way is shorter than the squares along the line. */
function straightWay(fight: Firefight, stance: Stance, from: Point, to: Point, ignoring: Ignoring): Point[] | null {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const way: Point[] = [];
  for (let taken = 1, at = from; taken <= steps; taken++) {
    const step = stepTo(fight, at, from[0] + (dx * taken) / steps, from[1] + (dy * taken) / steps);
    if (!step || !canStep(fight, stance, step, ignoring)) return null;
    way.push((at = step.at));
  }
  return way;
}

/** Every square within the budget, with the one before it. With a goal, only squares from which that is still in reach. */
function flood(fight: Firefight, stance: Stance, start: Tile, budget: number, ignoring: Ignoring, goal?: Tile) {
  const { grid } = fight.setting.board;
  const squares = squaresOf(fight.setting);
  const toGo = (tile: Tile) =>
    goal === undefined
      ? 0
      : Math.max(
          Math.abs(columnOf(grid, tile) - columnOf(grid, goal)),
          Math.abs(rowOf(grid, tile) - rowOf(grid, goal)),
        );
  const cameFrom = new Map([[start, start]]);
  for (let taken = 1, edge = [start]; taken <= budget && edge.length > 0; taken++) {
    const next: Tile[] = [];
    for (const tile of edge) {
      for (const step of squares.stepsFrom(tile)) {
        if (cameFrom.has(step.tile) || taken + toGo(step.tile) > budget) continue;
        if (!canStep(fight, stance, step, ignoring)) continue;
        cameFrom.set(step.tile, tile);
        if (step.tile === goal) return cameFrom;
        next.push(step.tile);
      }
    }
    edge = next;
  }
  return cameFrom;
}

/** The squares where a move could end, its own left out. */
export function reachableSquares(fight: Firefight, stance: Stance, budget: number): Tile[] {
  const start = tileAt(fight.setting.board.grid, stance.at);
  return [...flood(fight, stance, start, budget, 'nothing').keys()].slice(1).sort((a, b) => a - b);
}
