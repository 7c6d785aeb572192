import type { InsertQueryBuilder, QueryCreator } from 'kysely';
import { batches, type DatabaseTables, type Writer } from './tables.ts';

/** An insert that is yet to be made, and that gives nothing back. */
export type Insert = {
  [Table in keyof DatabaseTables]: InsertQueryBuilder<DatabaseTables, Table, unknown>;
}[keyof DatabaseTables];

/** With 500 rows in each, these stay under PostgreSQL's limit on parameters. */
const INSERTS_IN_A_STATEMENT = 8;

const chaining = new WeakSet<Writer>();

/** Says that a transaction's database can make several inserts in one statement. */
export function allowChaining(writer: Writer): void {
  chaining.add(writer);
}

/**
 * Starts a statement that follows some inserts. PostgreSQL is sent them as part of it, since every round trip is made holding the
 * game's lock. There none of them sees what another does, so no two may write one row, nor any read what an earlier one writes.
 */
export async function following(writer: Writer, inserts: readonly Insert[]): Promise<QueryCreator<DatabaseTables>> {
  const chained = (chaining.has(writer) && [...batches(inserts, INSERTS_IN_A_STATEMENT)].at(-1)) || [];
  await inTurn(inserts.slice(0, inserts.length - chained.length));
  return chained.reduce<QueryCreator<DatabaseTables>>(
    (statement, insert, index) => statement.with(`insert_${index}`, () => insert as never),
    writer,
  );
}

export async function inTurn(inserts: readonly Insert[]): Promise<void> {
  for (const insert of inserts) await insert.execute();
}
