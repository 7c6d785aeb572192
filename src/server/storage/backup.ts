import { open, stat, writeFile } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { InputError } from '../../kernel/index.ts';
import { writeAside } from '../../platform/partial-file.ts';
import { isDiskFull } from './disk-full.ts';
import { addressName, engineFor, reasonOf, sqliteEngine, sqlitePath, type Engine, type Row } from './engines.ts';
import { clearProperties } from './properties.ts';
import { openSqlite } from './sqlite.ts';
import type { GameRow, Reader, Writer } from './tables.ts';

// A backup is a SQLite database, whichever engine it came from. Its tables are found, never listed, so none is left out.

export interface Copied {
  games: number;
  rows: number;
}

/** What migrating leaves in a database that has never been used. */
const SCAFFOLDING = /^(properties|kysely_migration|kysely_migration_lock)$/;

const exists = (path: string) => stat(path).then(Boolean, () => false);

const plainReason = (error: unknown) => (isDiskFull(error) ? 'The disk is full or takes no more.' : reasonOf(error));

/** Copies a database as it is at one moment, and changes nothing in it. The file is written whole or not at all. */
export async function backUp(address: string, file: string): Promise<Copied> {
  try {
    const path = sqlitePath(address);
    if (path !== null && !(await exists(path)))
      throw new InputError('There is no such file. Give --data or --database.');
    if (await exists(file)) throw new InputError(`${file} exists, and a backup replaces nothing. Choose another name.`);
    return await writeAside(file, (partial) => copyTo(partial, address));
  } catch (error) {
    throw new InputError(`${addressName(address)} was not backed up: ${plainReason(error)}`);
  }
}

async function copyTo(file: string, address: string): Promise<Copied> {
  // It holds every seed, so it is its owner's alone from the start.
  await writeFile(file, '', { mode: 0o600 });
  const copied = await using(engineFor(address), (source) =>
    using(sqliteEngine(file), (backup) =>
      source.snapshot(async (moment) => {
        await backup.migrate(await lastMigration(source, moment));
        const tables = await tablesInOrder(backup.reader);
        return fill(backup, tables, (table) => source.rows(moment, table));
      }),
    ),
  );
  await using(open(file, 'r+'), (written) => written.sync());
  return copied;
}

/** Fills a new database from a backup, whole or not at all. */
export async function restore(file: string, address: string): Promise<Copied> {
  try {
    if (!(await exists(file))) throw new InputError('There is no such file.');
    return await using(sqliteEngine(file), (backup) =>
      backup.snapshot(async (moment) => {
        const version = await lastMigration(backup, moment);
        await expectSound(moment);
        const tables = await tablesInOrder(moment);
        return using(engineFor(address), async (target) => {
          if (await isInUse(target, version)) {
            const advice = 'Restore into a new folder or an empty database.';
            throw new InputError(`${addressName(address)} holds data, which is never overwritten. ${advice}`);
          }
          await target.migrate(version);
          return fill(target, tables, (table) => backup.rows(moment, table));
        });
      }),
    );
  } catch (error) {
    throw new InputError(`${file} was not restored: ${plainReason(error)}`);
  }
}

/** Throws unless a file is a sound backup, with the reason alone. */
export function expectBackup(file: string): Promise<void> {
  return using(sqliteEngine(file), async (backup) => {
    await lastMigration(backup, backup.reader);
    await expectSound(backup.reader);
  });
}

export type HeldGame = Pick<GameRow, 'ruleset' | 'title' | 'round'>;

/** The games in a backup, the newest first. The file is only read, so one that has just been deleted is not made again. */
export async function gamesIn(path: string): Promise<HeldGame[]> {
  const file = await openSqlite(path, { readOnly: true });
  try {
    return file.prepare('select ruleset, title, round from games order by created_at desc').all([]) as HeldGame[];
  } finally {
    file.close();
  }
}

export async function using<Held extends { close(): Promise<void> }, T>(
  opening: Promise<Held>,
  work: (held: Held) => Promise<T>,
): Promise<T> {
  const held = await opening;
  return work(held).finally(() => held.close());
}

async function lastMigration(engine: Engine, reader: Reader): Promise<string> {
  const name = (await engine.tables(reader)).includes('kysely_migration') ? await migratedTo(reader) : null;
  if (name === null) throw new InputError('It is not a Sandtable database.');
  return name;
}

async function migratedTo(reader: Reader): Promise<string | null> {
  const { rows } = await sql<{ name: string | null }>`select max(name) as name from kysely_migration`.execute(reader);
  return rows[0]?.name ?? null;
}

async function expectSound(backup: Reader): Promise<void> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(backup);
  if (rows[0]?.quick_check !== 'ok') throw new InputError('The file is damaged.');
}

/** Empty tables are no bar, since a restore that was cut short leaves them. */
async function isInUse(target: Engine, version: string): Promise<boolean> {
  const { reader } = target;
  const tables = await target.tables(reader);
  for (const table of tables.filter((name) => !SCAFFOLDING.test(name))) {
    if ((await sql`select 1 from ${sql.id(table)} limit 1`.execute(reader)).rows.length > 0) return true;
  }
  return tables.includes('kysely_migration') && ((await migratedTo(reader)) ?? '') > version;
}

/** A backup's tables, each after those that it refers to. */
export async function tablesInOrder(backup: Reader): Promise<string[]> {
  const { rows } = await sql<{ name: string; parent: string | null }>`
    select tables.name, keys."table" as parent
    from sqlite_schema as tables left join pragma_foreign_key_list(tables.name) as keys
    where tables.type = 'table' and tables.name not like 'sqlite%' and tables.name not like 'kysely%'`.execute(backup);
  const seen = new Set<string>();
  const withParents = (table: string | null): string[] => {
    if (table === null || seen.has(table)) return [];
    seen.add(table);
    return [...rows.filter(({ name }) => name === table).flatMap(({ parent }) => withParents(parent)), table];
  };
  return rows.flatMap(({ name }) => withParents(name));
}

type RowsOf = (table: string) => AsyncIterable<Row[]>;

function fill(target: Engine, tables: string[], rowsOf: RowsOf): Promise<Copied> {
  return target.reader.transaction().execute(async (writer) => {
    // Browsers' cookies are named after the installation, so it keeps its old identity.
    await clearProperties(writer);
    return copyTables(writer, tables, rowsOf);
  });
}

export async function copyTables(writer: Writer, tables: string[], rowsOf: RowsOf): Promise<Copied> {
  const copied = { games: 0, rows: 0 };
  for (const table of tables) {
    for await (const rows of rowsOf(table)) {
      await insertRows(writer, table, rows);
      copied.rows += rows.length;
      if (table === 'games') copied.games += rows.length;
      // SQLite never waits, so without this Ctrl-C would not be heard until the end.
      await nextTurn();
    }
  }
  return copied;
}

function insertRows(writer: Writer, table: string, rows: Row[]): Promise<unknown> {
  const columns = Object.keys(rows[0] ?? {}).map((column) => sql.id(column));
  const values = rows.map((row) => sql`(${sql.join(Object.values(row))})`);
  return sql`insert into ${sql.id(table)} (${sql.join(columns)}) values ${sql.join(values)}`.execute(writer);
}
