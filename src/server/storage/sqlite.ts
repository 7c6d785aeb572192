import type { SqliteDatabase } from 'kysely';
import { InputError } from '../../kernel/index.ts';
import { adaptBuiltIn, builtInSqlite } from './built-in-sqlite.ts';

/** An open file, as Kysely wants it. Its errors have codes such as `SQLITE_FULL`, and it may be closed twice. */
export interface SqliteFile extends SqliteDatabase {
  readonly inTransaction: boolean;
}

/** Opens or makes a file with Node's own SQLite, which needs no compiler. An older Node has better-sqlite3 instead. */
export async function openSqlite(path: string, { readOnly = false } = {}): Promise<SqliteFile> {
  const BuiltIn = builtInSqlite();
  return BuiltIn ? adaptBuiltIn(BuiltIn, path, readOnly) : new (await addOn())(path, { readonly: readOnly });
}

async function addOn() {
  try {
    const { default: Sqlite } = await import('better-sqlite3');
    // Its binary is looked for only now. It may never have been compiled, or compiled for another Node.
    new Sqlite(':memory:').close();
    return Sqlite;
  } catch (cause) {
    const error = new InputError(
      `Node ${process.versions.node} has no SQLite that Sandtable can use, and adding one needs a C++ compiler. ` +
        'Install the current LTS of Node from https://nodejs.org, which needs none, and start again.',
    );
    throw Object.assign(error, { cause });
  }
}
