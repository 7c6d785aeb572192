import type { Reader, DatabaseTables, Writer } from './tables.ts';

type Origin = Omit<DatabaseTables['origins'], 'game'>;

export async function insertOrigin(writer: Writer, game: string, origin: Origin): Promise<void> {
  const row = { game, ...origin };
  await writer.insertInto('origins').values(row).execute();
}

export function readOrigin(reader: Reader, game: string): Promise<Origin> {
  const origins = reader.selectFrom('origins').select(['seed', 'commitment', 'scenario']);
  return origins.where('game', '=', game).executeTakeFirstOrThrow();
}
