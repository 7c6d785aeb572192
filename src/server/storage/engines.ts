import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import {
  CompiledQuery,
  Kysely,
  PostgresDialect,
  sql,
  SqliteAdapter,
  SqliteDialect,
  type DatabaseConnection,
  type SqliteStatement,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Client } from 'pg';
import { InputError } from '../../kernel/index.ts';
import { allowChaining } from './chaining.ts';
import { lockGame } from './games.ts';
import { migrate } from './migrations.ts';
import { openSqlite } from './sqlite.ts';
import type { GameRow, Reader, DatabaseTables, Writer } from './tables.ts';

export type Row = Record<string, unknown>;

/** Few, since a row may be a picture. */
const ROWS_IN_A_READ = 10;

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  reader: Reader;
  /** Connects and migrates. `heard` is told of each game that another server signals. */
  start(heard: (game: string) => void): Promise<void>;
  /** Takes a game's lock. When the transaction commits, the other servers are told that the game has changed. */
  lock(writer: Writer, game: string): Promise<GameRow | undefined>;
  migrate(last?: string): Promise<void>;
  /** Does some reading that sees the database at one moment, and holds up no writer. */
  snapshot<T>(work: (moment: Reader) => Promise<T>): Promise<T>;
  tables(reader: Reader): Promise<string[]>;
  /** All of a table, a few rows at a time. */
  rows(moment: Reader, table: string): AsyncIterable<Row[]>;
  /** Whether another server has it open. Ask before `start`. */
  isShared(): Promise<boolean>;
  close(): Promise<void>;
}

/** The file that an address stands for, or null if it is PostgreSQL's. */
export function sqlitePath(address: string): string | null {
  if (/^postgres(ql)?:\/\//i.test(address)) return null;
  const path = address.replace(/^(sqlite|file):(\/\/)?/i, '');
  if (path === '' || path.includes('://')) throw new InputError("Give a postgres:// address, or a SQLite file's path.");
  return path;
}

export function engineFor(address: string): Promise<Engine> {
  const path = sqlitePath(address);
  return path === null ? postgresEngine(address) : sqliteEngine(path);
}

/** An address without its password, for a message. */
export const addressName = (address: string): string =>
  address.includes('://') ? address.replace(/\/\/.*@/, '//').replace(/\?.*/, '') : address;

/** What a driver's error says. */
export function reasonOf(error: unknown): string {
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return cause instanceof Error ? cause.message : String(cause);
}

async function names(reader: Reader, query: string): Promise<string[]> {
  return (await sql.raw<{ name: string }>(query).execute(reader)).rows.map(({ name }) => name);
}

/** SQLite can undo changes to tables too, so a migration that is cut short need leave nothing behind. */
class AtomicSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export async function sqliteEngine(path: string): Promise<Engine> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  // The last connection to close takes the log away.
  const wasOpen = existsSync(`${path}-wal`);
  const file = await openSqlite(path);
  const statements = new LRUCache<string, SqliteStatement>({ max: 200, memoMethod: (text) => file.prepare(text) });
  const database = {
    prepare: (text: string) => statements.memo(text),
    close: () => file.close(),
    get inTransaction() {
      return file.inTransaction;
    },
  };
  const dialect = new SqliteDialect({ database });
  dialect.createAdapter = () => new AtomicSqliteAdapter();
  const reader = new Kysely<DatabaseTables>({ dialect });
  return {
    reader,
    async start() {
      // With a write-ahead log, only FULL has a commit on the disk before it returns.
      for (const pragma of ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on', 'cache_size = -16000']) {
        await sql.raw(`pragma ${pragma}`).execute(reader);
      }
      await migrate(reader, 'blob');
    },
    lock: lockGame,
    isShared: () => Promise.resolve(wasOpen),
    migrate: (last) => migrate(reader, 'blob', last),
    snapshot: (work) => reader.transaction().execute(work),
    tables: (from) => names(from, `select name from sqlite_schema where type = 'table'`),
    async *rows(moment, table) {
      for (let after: unknown = 0; ;) {
        const query = sql<Row>`select rowid as rowid, * from ${sql.id(table)} where rowid > ${after} order by rowid`;
        const { rows } = await sql<Row>`${query} limit ${ROWS_IN_A_READ}`.execute(moment);
        if (rows.length === 0) return;
        after = rows.at(-1)?.rowid;
        for (const row of rows) delete row.rowid;
        yield rows;
      }
    },
    async close() {
      await reader.destroy();
      // Kysely closes only a file that it has used.
      file.close();
    },
  };
}

const CHANNEL = 'sandtable';
const RECONNECT_MILLISECONDS = 1000;

async function postgresEngine(connectionString: string): Promise<Engine> {
  const { default: pg } = await import('pg');
  const options = { connectionString, connectionTimeoutMillis: 10_000, keepAlive: true };
  // A dropped connection fails the query that is using it, and is replaced. Unheard, it would also end the process.
  const ignore = () => undefined;
  const pool = new pg.Pool(options).on('error', ignore).on('connect', (client) => client.on('error', ignore));
  // A draft is megabytes, and is stored holding the game's lock. This takes a third of the usual time, where the server has it.
  const onCreateConnection = (connection: DatabaseConnection) =>
    connection.executeQuery(CompiledQuery.raw('set default_toast_compression = lz4')).then(ignore, ignore);
  const reader = new Kysely<DatabaseTables>({ dialect: new PostgresDialect({ pool, onCreateConnection }) });
  let listener: Client | undefined;
  let retry: NodeJS.Timeout | undefined;

  async function listen(heard: (game: string) => void): Promise<void> {
    const client = (listener = new pg.Client(options).on('error', ignore));
    client.on('notification', ({ payload = '' }) => heard(payload));
    client.once('end', () => {
      if (listener === client) retry = setTimeout(() => void listen(heard).catch(ignore), RECONNECT_MILLISECONDS);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
  }

  async function migrateSchema(last?: string): Promise<void> {
    const [schema] = await names(reader, 'select current_schema() as name');
    await migrate(reader, 'bytea', last, schema ?? undefined);
  }

  return {
    reader,
    async start(heard) {
      await migrateSchema();
      await listen(heard);
    },
    migrate: migrateSchema,
    async isShared() {
      const listeners = `select 1 from pg_stat_activity where datname = current_database() and query = 'listen ${CHANNEL}'`;
      return (await names(reader, listeners)).length > 0;
    },
    snapshot: (work) => reader.transaction().setIsolationLevel('repeatable read').execute(work),
    tables: (from) => names(from, 'select tablename as name from pg_tables where schemaname = current_schema()'),
    async *rows(moment, table) {
      await sql`declare reading no scroll cursor for select * from ${sql.id(table)}`.execute(moment);
      for (;;) {
        const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_IN_A_READ)} from reading`.execute(moment);
        if (rows.length === 0) break;
        yield rows;
      }
      await sql`close reading`.execute(moment);
    },
    lock(writer, game) {
      allowChaining(writer);
      return lockGame(writer, game, sql`pg_notify(${CHANNEL}, ${game})`);
    },
    async close() {
      const client = listener;
      listener = undefined;
      clearTimeout(retry);
      await Promise.all([client?.end(), reader.destroy()]);
    },
  };
}
