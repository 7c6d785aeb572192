import type { Reader, DatabaseTables, Writer } from './tables.ts';

type TurnRow = DatabaseTables['turns'];

export function findTurn(reader: Reader, game: string): Promise<TurnRow | undefined> {
  return reader.selectFrom('turns').selectAll().where('game', '=', game).executeTakeFirst();
}

/** The turns that the server is to take now: at every table, or at one. */
export function dueTurns(reader: Reader, now: string, game?: string): Promise<TurnRow[]> {
  const due = reader.selectFrom('turns').selectAll().where('due_at', '<=', now);
  return (game === undefined ? due : due.where('game', '=', game)).execute();
}

export async function writeTurn(writer: Writer, { game, ...turn }: Omit<TurnRow, 'claim_at'>): Promise<void> {
  await writer
    .insertInto('turns')
    .values({ game, ...turn })
    .onConflict((conflict) => conflict.column('game').doUpdateSet(turn))
    .execute();
}

export async function writeClaimTime(writer: Writer, game: string, time: string | null): Promise<void> {
  await writer.updateTable('turns').set({ claim_at: time }).where('game', '=', game).execute();
}
