import { z } from 'zod';
import { jsonColumn } from './codec.ts';
import type { Reader, Writer } from './tables.ts';

// As JSON, since PostgreSQL holds no NUL in a text.
const notesColumn = jsonColumn('notes.text', z.string());

export async function findNotes(reader: Reader, game: string): Promise<string | undefined> {
  const held = await reader.selectFrom('notes').select('text').where('game', '=', game).executeTakeFirst();
  return held && notesColumn.read(held.text);
}

export async function writeNotes(writer: Writer, game: string, notes: string): Promise<void> {
  const text = notesColumn.write(notes);
  await writer
    .insertInto('notes')
    .values({ game, text })
    .onConflict((conflict) => conflict.column('game').doUpdateSet({ text }))
    .execute();
}
