import { tileCount, type Tile } from '../../../geometry/index.ts';
import { must, type Board } from '../../../kernel/index.ts';
import { exitsFrom } from '../rules/exits.ts';
import { squaresAround } from '../rules/jumping.ts';
import { Ground } from '../rules/terrain.ts';
import type { Profile } from '../state.ts';

const UNREACHABLE = 0xffff;
/** How many squares' distances are remembered for one board, so that a huge one cannot fill the memory. */
const MOST_REMEMBERED = 4_000_000;

/** How far places are for infantry or for vehicles, with no units in the way and every door open. */
export class Marches {
  readonly #ground: Ground;
  readonly #kind: Profile['class'];
  #toSquare: (Uint16Array | undefined)[] = [];
  #remembered = 0;
  readonly #toArea = new Map<readonly Tile[], Uint16Array>();
  readonly #shortcuts = new Map<number, Tile[]>();

  constructor(board: Board, kind: Profile['class']) {
    this.#ground = new Ground(
      board,
      board.doors.map(({ id }) => id),
    );
    this.#kind = kind;
  }

  /** The steps from every square to a goal. */
  stepsTo(goal: Tile): Uint16Array {
    const known = this.#toSquare[goal];
    if (known) return known;
    const steps = this.#spread([goal]);
    if ((this.#remembered += steps.length) > MOST_REMEMBERED) [this.#toSquare, this.#remembered] = [[], 0];
    return (this.#toSquare[goal] = steps);
  }

  stepsToAny(goals: readonly Tile[]): Uint16Array {
    if (!this.#toArea.has(goals)) this.#toArea.set(goals, this.#spread(goals));
    return must(this.#toArea.get(goals));
  }

  /** The squares within a range that terrain puts beyond a walk of the same length. */
  shortcuts(from: Tile, range: number): Tile[] {
    const { grid } = this.#ground;
    const key = range * tileCount(grid) + from;
    let tiles = this.#shortcuts.get(key);
    if (tiles) return tiles;
    const steps = this.stepsTo(from);
    tiles = squaresAround(grid, from, range).filter(
      (to) => !this.#ground.isClosedTo(this.#kind, to) && (steps[to] ?? 0) > range,
    );
    this.#shortcuts.set(key, tiles);
    return tiles;
  }

  #spread(goals: readonly Tile[]): Uint16Array {
    const steps = new Uint16Array(tileCount(this.#ground.grid)).fill(UNREACHABLE);
    const queue = [...goals];
    for (const goal of goals) steps[goal] = 0;
    for (const from of queue) {
      for (const { tile } of exitsFrom(this.#ground, this.#kind, from)) {
        if (steps[tile] !== UNREACHABLE) continue;
        steps[tile] = (steps[from] ?? 0) + 1;
        queue.push(tile);
      }
    }
    return steps;
  }
}

const marches = new WeakMap<Board, Record<Profile['class'], Marches>>();

export function marchesOf(board: Board, kind: Profile['class']): Marches {
  let known = marches.get(board);
  if (!known) {
    known = { infantry: new Marches(board, 'infantry'), vehicle: new Marches(board, 'vehicle') };
    marches.set(board, known);
  }
  return kind === 'infantry' ? known.infantry : known.vehicle;
}
