import type { RoundHeading } from './rounds.ts';
import type { StoredWithdrawal } from './stored-game.ts';
import type { Reader, Writer } from './tables.ts';

const oldestFirst = (reader: Reader, game: string) =>
  reader.selectFrom('withdrawals').where('game', '=', game).orderBy('round').orderBy('attempt');

export function listWithdrawals(reader: Reader, game: string): Promise<RoundHeading[]> {
  return oldestFirst(reader, game).select(['round', 'attempt', 'published_at']).execute();
}

export function readWithdrawals(reader: Reader, game: string): Promise<StoredWithdrawal[]> {
  return oldestFirst(reader, game).select(['round', 'attempt', 'entries']).execute();
}

export async function insertWithdrawal(
  writer: Writer,
  game: string,
  withdrawal: StoredWithdrawal,
  publishedAt?: string,
): Promise<void> {
  const row = { game, ...withdrawal, published_at: publishedAt };
  await writer.insertInto('withdrawals').values(row).execute();
}
