import type { Updateable } from 'kysely';
import type { Reader, DatabaseTables, Writer } from './tables.ts';

export type NoticeRow = DatabaseTables['table_notices'];

const rows = (reader: Reader) => reader.selectFrom('table_notices').selectAll();

export function findNoticeRow(reader: Reader, game: string, side: string): Promise<NoticeRow | undefined> {
  return rows(reader)
    .where((row) => row.and({ game, side }))
    .executeTakeFirst();
}

export function noticeRowWithCode(reader: Reader, code: string, now: string): Promise<NoticeRow | undefined> {
  return rows(reader).where('code', '=', code).where('code_until', '>', now).executeTakeFirst();
}

export function noticeRowsOf(reader: Reader, game: string): Promise<NoticeRow[]> {
  return rows(reader).where('game', '=', game).execute();
}

export function dueNotices(reader: Reader, now: string): Promise<NoticeRow[]> {
  return rows(reader).where('due_at', '<=', now).execute();
}

/** Fields that are left out stay as they are, or start empty. */
export async function writeNoticeRow(
  writer: Writer,
  { game, side, ...fields }: Pick<NoticeRow, 'game' | 'side' | 'seat' | 'origin'> & Updateable<NoticeRow>,
): Promise<void> {
  await writer
    .insertInto('table_notices')
    .values({ game, side, ...fields })
    .onConflict((conflict) => conflict.columns(['game', 'side']).doUpdateSet(fields))
    .execute();
}

export async function deleteNoticeRow(writer: Writer, game: string, side: string): Promise<void> {
  await writer
    .deleteFrom('table_notices')
    .where((row) => row.and({ game, side }))
    .execute();
}
