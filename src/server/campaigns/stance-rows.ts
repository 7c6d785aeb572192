import type { Stances } from '../../campaign/staff/index.ts';
import type { Reader, Writer } from '../storage/tables.ts';

export async function readStances(reader: Reader, game: string): Promise<Stances> {
  const held = await reader.selectFrom('stances').select('data').where('game', '=', game).executeTakeFirst();
  return JSON.parse(held?.data ?? '{}') as Stances;
}

export async function writeStances(writer: Writer, game: string, stances: Stances): Promise<void> {
  const data = JSON.stringify(stances);
  await writer
    .insertInto('stances')
    .values({ game, data })
    .onConflict((conflict) => conflict.column('game').doUpdateSet({ data }))
    .execute();
}
