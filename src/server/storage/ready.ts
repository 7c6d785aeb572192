import type { Reader, DatabaseTables, Writer } from './tables.ts';

/** A battlegroup that is ready. With an empty name it is the whole side. */
type ReadyGroup = Pick<DatabaseTables['ready'], 'side' | 'battlegroup'>;

export function readReady(reader: Reader, game: string, round: number): Promise<ReadyGroup[]> {
  const marks = reader.selectFrom('ready').select(['side', 'battlegroup']);
  return marks.where((mark) => mark.and({ game, round })).execute();
}

export async function addReady(writer: Writer, mark: DatabaseTables['ready']): Promise<void> {
  const insert = writer.insertInto('ready').values(mark);
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

export async function removeReady(writer: Writer, mark: DatabaseTables['ready']): Promise<void> {
  const marks = writer.deleteFrom('ready');
  await marks.where((held) => held.and(mark)).execute();
}
