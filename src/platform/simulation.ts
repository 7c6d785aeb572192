import { addTally, emptyTally, simulate, type Match, type Tally } from '../bots/index.ts';
import { clamp } from '../geometry/clamp.ts';
import { Pool } from './pool.ts';
import type { SimulationTasks } from './simulation-worker.ts';

/** Long enough that handing out a batch costs nothing, and short enough to show progress and finish together. */
const BATCH_MILLISECONDS = 200;

/** Plays a match on several threads. The tally is the same for any number of them. */
export async function simulateInParallel(
  match: Match,
  games: number,
  workers: number,
  onProgress?: (played: number) => void,
): Promise<Tally> {
  const tally = emptyTally(match);
  let dealt = 0;

  async function work(play: (first: number, games: number) => Promise<Tally>): Promise<void> {
    for (let size = 1; dealt < games;) {
      const batch = Math.min(size, Math.ceil((games - dealt) / workers));
      const started = performance.now();
      dealt += batch;
      addTally(tally, await play(dealt - batch + 1, batch));
      onProgress?.(tally.games);
      const fitting = Math.round((batch * BATCH_MILLISECONDS) / (performance.now() - started + 1));
      size = clamp(fitting, 1, 4 * batch);
    }
  }

  const threads = Math.min(workers, games);
  if (threads === 1) {
    await work((first, batch) => Promise.resolve(simulate(match, batch, first)));
    return tally;
  }
  const pool = new Pool<SimulationTasks>(new URL('./simulation-worker.ts', import.meta.url), threads);
  const sent = { ...match, ruleset: match.ruleset.id };
  const remote = (first: number, batch: number) => pool.run('playBatch', { match: sent, first, games: batch });
  try {
    await Promise.all(Array.from({ length: threads }, () => work(remote)));
  } finally {
    await pool.close();
  }
  return tally;
}
