import type { Reader, Writer } from './tables.ts';

export async function nextOf(reader: Reader, game: string): Promise<string | undefined> {
  return (await reader.selectFrom('successions').select('next').where('game', '=', game).executeTakeFirst())?.next;
}

export async function insertSuccession(writer: Writer, game: string, next: string): Promise<void> {
  await writer.insertInto('successions').values({ game, next }).execute();
}
