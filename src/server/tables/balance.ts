import { addTally } from '../../bots/index.ts';
import type { BalanceNews } from '../api/index.ts';
import type { Context } from '../context.ts';
import type { Source } from '../source.ts';

/** Games to a task. A worker is soon free again, so a bot at a table is not kept waiting. */
const BATCH = 10;

/** Plays a scenario between greedy bots, telling how far it has got and then giving the report. It stops when nobody listens. */
export async function* balanceNews({ workers }: Context, source: Source, games: number): AsyncGenerator<BalanceNews> {
  const { match, tally, pictures } = await workers.run('prepareMatch', source);
  while (tally.games < games) {
    yield { played: tally.games };
    const batch = { match, games: Math.min(BATCH, games - tally.games), first: tally.games + 1 };
    addTally(tally, await workers.run('playBatch', batch));
  }
  yield { played: games };
  yield { played: games, report: await workers.run('writeBalance', { match, tally, pictures }) };
}
