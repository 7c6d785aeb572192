import { tileCount, type Tile } from '../../../geometry/index.ts';
import type { Board } from '../../../kernel/index.ts';
import { exitsFrom } from '../rules/movement.ts';
import { Ground } from '../rules/terrain.ts';
import type { Profile } from '../state.ts';

const UNREACHABLE = 0xffff;
/** How many squares' distances are remembered for one board, so that a huge one cannot fill the memory. */
const MOST_REMEMBERED = 4_000_000;

interface Marches extends Record<Profile['class'], Map<Tile, Uint16Array>> {
  ground: Ground;
}

const marches = new WeakMap<Board, Marches>();

/** The steps from every square to a goal, with no units in the way and every door open. */
export function stepsTo(board: Board, kind: Profile['class'], goal: Tile): Uint16Array {
  let known = marches.get(board);
  if (!known) {
    const doors = board.doors.map(({ id }) => id);
    marches.set(board, (known = { ground: new Ground(board, doors), infantry: new Map(), vehicle: new Map() }));
  }
  const fields = known[kind];
  let steps = fields.get(goal);
  if (steps) return steps;
  steps = spread(known.ground, kind, goal);
  if (fields.size * steps.length > MOST_REMEMBERED) fields.clear();
  fields.set(goal, steps);
  return steps;
}

function spread(ground: Ground, kind: Profile['class'], goal: Tile): Uint16Array {
  const steps = new Uint16Array(tileCount(ground.grid)).fill(UNREACHABLE);
  const queue = [goal];
  steps[goal] = 0;
  for (const tile of queue) {
    for (const next of exitsFrom(ground, kind, tile)) {
      if (steps[next] !== UNREACHABLE) continue;
      steps[next] = (steps[tile] ?? 0) + 1;
      queue.push(next);
    }
  }
  return steps;
}
