import { openSqlite } from '../../../src/server/storage/sqlite.ts';

export { emptyDatabase, ENGINES } from './empty-database.js';

/** Runs one statement on a SQLite file, behind the server's back. */
export async function runOn(path, text, ...values) {
  const file = await openSqlite(path);
  try {
    const statement = file.prepare(text);
    return statement.reader ? statement.all(values) : statement.run(values);
  } finally {
    file.close();
  }
}
