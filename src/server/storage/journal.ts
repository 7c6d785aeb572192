import { z } from 'zod';
import { must } from '../../kernel/index.ts';
import type { JournalEntry } from '../api/index.ts';
import { jsonColumn } from './codec.ts';
import { advance } from './feeds.ts';
import { findGame } from './games.ts';
import type { Reader, Writer } from './tables.ts';

const deed = jsonColumn('journal.data', z.object({ lines: z.array(z.string()), things: z.array(z.string()) }));

/** Adds an entry, in the round that is open. */
export async function insertEntry(
  writer: Writer,
  game: string,
  { by, at, ...what }: Omit<JournalEntry, 'id' | 'round'>,
): Promise<void> {
  const { round } = must(await findGame(writer, game), 'a game');
  const id = await advance(writer, game, '@journal');
  const row = { game, round, id, made_by: by, made_at: at, data: deed.write(what) };
  await writer.insertInto('journal').values(row).execute();
}

/** So many entries, the latest first. */
export async function readEntries(
  reader: Reader,
  game: string,
  most: number,
  before?: number,
): Promise<JournalEntry[]> {
  const all = reader.selectFrom('journal').selectAll().where('game', '=', game).orderBy('id', 'desc').limit(most);
  const rows = await (before === undefined ? all : all.where('id', '<', before)).execute();
  return rows.map(({ id, round, made_by: by, made_at: at, data }) => ({ id, round, by, at, ...deed.read(data) }));
}
