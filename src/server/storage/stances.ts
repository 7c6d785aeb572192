import type { Stances } from '../../campaign/staff/index.ts';
import { stancesSchema } from '../api/staff.ts';
import { jsonColumn } from './codec.ts';
import type { Reader, Writer } from './tables.ts';

const stancesColumn = jsonColumn<Stances>('stances.data', stancesSchema);

export async function readStances(reader: Reader, game: string): Promise<Stances> {
  const held = await reader.selectFrom('stances').select('data').where('game', '=', game).executeTakeFirst();
  return held ? stancesColumn.read(held.data) : {};
}

export async function writeStances(writer: Writer, game: string, stances: Stances): Promise<void> {
  const data = stancesColumn.write(stances);
  await writer
    .insertInto('stances')
    .values({ game, data })
    .onConflict((conflict) => conflict.column('game').doUpdateSet({ data }))
    .execute();
}
