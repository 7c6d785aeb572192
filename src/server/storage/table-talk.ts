import type { Remark } from '../api/index.ts';
import type { Reader, DatabaseTables, Writer } from './tables.ts';

const remarksIn = (reader: Reader, game: string) => reader.selectFrom('table_talk').where('game', '=', game);

export function readRemarks(reader: Reader, game: string): Promise<Remark[]> {
  return remarksIn(reader, game).select(['id', 'side', 'said_at as at', 'text']).orderBy('id').execute();
}

/** A side's remarks without their times, to count them and to know a retry. */
export function remarksOf(reader: Reader, game: string, side: string): Promise<{ key: string | null; text: string }[]> {
  return remarksIn(reader, game).select(['key', 'text']).where('side', '=', side).execute();
}

export async function insertRemark(writer: Writer, remark: DatabaseTables['table_talk']): Promise<void> {
  await writer.insertInto('table_talk').values(remark).execute();
}
