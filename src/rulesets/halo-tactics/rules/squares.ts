import {
  centreOf,
  flanks,
  neighbours,
  tileAt,
  tileCount,
  tileIn,
  type Point,
  type Tile,
} from '../../../geometry/index.ts';
import { must, type Door } from '../../../kernel/index.ts';
import type { Firefight, Midway } from '../state.ts';
import { isOpen } from './doors.ts';
import { crosses, fieldOf, perBoard, type Field } from './field.ts';

/** What a search for a way leaves out, to find what is really in the way. */
export type Ignoring = 'nothing' | 'doors' | 'characters';

/** A step to a neighbouring square that walls and terrain allow. */
export interface SquareStep {
  tile: Tile;
  at: Point;
  /** Those that it passes through, or null for none. */
  doors: readonly Door[] | null;
}

/** The steps out of each square, worked out as they are first needed. */
class Squares {
  /** For each square that the last search came to, the square before it. */
  readonly cameFrom: Int32Array;
  /** For each square, the number of the last search to which it was closed. That spares clearing it for the next. */
  readonly #closedIn: Float64Array;
  #search = 0;
  readonly #field: Field;
  readonly #steps: (SquareStep[] | undefined)[];

  constructor(field: Field) {
    this.#field = field;
    this.#closedIn = new Float64Array(tileCount(field.grid));
    this.cameFrom = new Int32Array(tileCount(field.grid));
    this.#steps = new Array<undefined>(tileCount(field.grid));
  }

  stepsFrom(tile: Tile): readonly SquareStep[] {
    return (this.#steps[tile] ??= this.#findSteps(tile));
  }

  /** Begins a search, in which the squares of all other characters are closed unless they are ignored. */
  begin(fight: Firefight, { character }: Midway, ignoring: Ignoring): void {
    this.#search++;
    if (ignoring === 'characters') return;
    for (const other of fight.characters)
      if (other.health > 0 && other !== character) this.close(this.#field.tileOf(other.at));
  }

  close(tile: Tile): void {
    this.#closedIn[tile] = this.#search;
  }

  isClosed(tile: Tile): boolean {
    return this.#closedIn[tile] === this.#search;
  }

  #findSteps(from: Tile): SquareStep[] {
    const field = this.#field;
    const start = centreOf(field.grid, from);
    const closed = (tile: Tile) => field.isClosed(tile);
    return neighbours(field.grid, from).flatMap((tile) => {
      const at = centreOf(field.grid, tile);
      if (closed(tile) || flanks(field.grid, from, tile)?.every(closed) || field.wallBetween(start, at)) return [];
      const doors = field.doors.filter((door) => crosses(start, at, door.from, door.to));
      return { tile, at, doors: doors.length > 0 ? doors : null };
    });
  }
}

export const squaresOf = perBoard((setting) => new Squares(fieldOf(setting)));

/** Whether a closed door bars a step. */
export function isShut(fight: Firefight, stance: Midway, { doors }: SquareStep): boolean {
  return doors !== null && doors.some((door) => !isOpen(fight, door, stance));
}

export function canStep(fight: Firefight, stance: Midway, step: SquareStep, ignoring: Ignoring = 'nothing'): boolean {
  if (ignoring !== 'doors' && isShut(fight, stance, step)) return false;
  if (ignoring === 'characters') return true;
  for (const other of fight.characters) {
    if (other.at[0] !== step.at[0] || other.at[1] !== step.at[1]) continue;
    if (other.health > 0 && other !== stance.character) return false;
  }
  return true;
}

/** The step to the square that holds a point, if there is one. */
export function stepTo(fight: Firefight, from: Point, x: number, y: number): SquareStep | undefined {
  const { grid } = fight.setting.board;
  const tile = tileIn(grid, Math.floor(x), Math.floor(y));
  for (const step of squaresOf(fight.setting).stepsFrom(fieldOf(fight.setting).tileOf(from)))
    if (step.tile === tile) return step;
  return undefined;
}

/** The centres passed on a shortest way of at most `budget` steps, or null. */
export function waySquares(
  fight: Firefight,
  stance: Midway,
  [from, to]: readonly [Point, Point],
  budget: number,
  ignoring: Ignoring,
): Point[] | null {
  const straight = straightWay(fight, stance, from, to, ignoring);
  if (straight) return straight;
  const { grid } = fight.setting.board;
  const goal = tileAt(grid, to);
  const start = tileAt(grid, from);
  if (flood(fight, stance, start, budget, ignoring, goal).at(-1) !== goal) return null;
  const { cameFrom } = squaresOf(fight.setting);
  const way: Point[] = [];
  for (let tile = goal; tile !== start; tile = must(cameFrom[tile])) way.push(centreOf(grid, tile));
  return way.reverse();
}

/** Most moves are in the open, where no way is shorter than the squares along the line. */
function straightWay(fight: Firefight, stance: Midway, from: Point, to: Point, ignoring: Ignoring): Point[] | null {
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

/** Every square within the budget, nearest first. With a goal, only squares from which that is still in reach, and it is the last. */
function flood(fight: Firefight, stance: Midway, start: Tile, budget: number, ignoring: Ignoring, goal?: Tile): Tile[] {
  const squares = squaresOf(fight.setting);
  squares.begin(fight, stance, ignoring);
  const [x, y] = centreOf(fight.setting.board.grid, goal ?? start);
  const found = [start];
  squares.close(start);
  for (let taken = 1, next = 0; taken <= budget && next < found.length; taken++) {
    for (const edge = found.length; next < edge; next++) {
      const tile = must(found[next]);
      for (const step of squares.stepsFrom(tile)) {
        if (squares.isClosed(step.tile)) continue;
        const toGo = goal === undefined ? 0 : Math.max(Math.abs(step.at[0] - x), Math.abs(step.at[1] - y));
        if (taken + toGo > budget || (ignoring !== 'doors' && isShut(fight, stance, step))) continue;
        squares.close(step.tile);
        squares.cameFrom[step.tile] = tile;
        found.push(step.tile);
        if (step.tile === goal) return found;
      }
    }
  }
  return found;
}

/** The squares where a move could end, its own left out. */
export function reachableSquares(fight: Firefight, stance: Midway, budget: number): Tile[] {
  const start = tileAt(fight.setting.board.grid, stance.at);
  return flood(fight, stance, start, budget, 'nothing')
    .slice(1)
    .sort((a, b) => a - b);
}
