import { Declined } from '../failure.ts';
import { digest } from '../secrets.ts';
import type { GameRow, Writer } from './tables.ts';

/** Does a request's work, unless one with its key has been done: then it gives the reply that was given before. */
export async function once<Reply>(
  writer: Writer,
  { id: game, round }: GameRow,
  seat: string,
  request: { key?: string },
  work: () => Promise<Reply>,
): Promise<Reply> {
  const { key } = request;
  if (key === undefined) return work();
  const fingerprint = digest(JSON.stringify(request));
  const earlier = await writer
    .selectFrom('requests')
    .select(['fingerprint', 'reply'])
    .where((row) => row.and({ game, seat, key }))
    .executeTakeFirst();
  if (earlier?.fingerprint === fingerprint) return JSON.parse(earlier.reply) as Reply;
  if (earlier) throw new Declined('conflict', 'This key was used for a different request. Use a new key for each.');

  const reply = await work();
  await writer
    .insertInto('requests')
    .values({ game, round, seat, key, fingerprint, reply: JSON.stringify(reply) })
    .execute();
  return reply;
}

export async function forgetRequests(writer: Writer, game: string, beforeRound: number): Promise<void> {
  await writer.deleteFrom('requests').where('game', '=', game).where('round', '<', beforeRound).execute();
}
