import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Kysely, PostgresDialect, sql, SqliteAdapter, SqliteDialect, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Client } from 'pg';
import { migrate } from './migrations.ts';
import type { Reader, Tables, Writer } from './tables.ts';

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  reader: Reader;
  /** Connects and migrates. `heard` is told of each game that another server signals. */
  start(heard: (game: string) => void): Promise<void>;
  /** Tells the other servers, when the transaction commits, that a game has changed. */
  signal?(writer: Writer, game: string): Promise<unknown>;
  close(): Promise<void>;
}

/** SQLite can undo changes to tables too, so a migration that is cut short need leave nothing behind. */
class AtomicSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export async function sqliteEngine(path: string): Promise<Engine> {
  const { default: Sqlite } = await import('better-sqlite3');
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const file = new Sqlite(path);
  const statements = new LRUCache<string, SqliteStatement>({ max: 200, memoMethod: (text) => file.prepare(text) });
  const database = {
    prepare: (text: string) => statements.memo(text),
    close: () => void file.close(),
    get inTransaction() {
      return file.inTransaction;
    },
  };
  const dialect = new SqliteDialect({ database });
  dialect.createAdapter = () => new AtomicSqliteAdapter();
  const reader = new Kysely<Tables>({ dialect });
  return {
    reader,
    async start() {
      // With a write-ahead log, only FULL has a commit on the disk before it returns.
      for (const pragma of ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on']) {
        await sql.raw(`pragma ${pragma}`).execute(reader);
      }
      await migrate(reader, 'blob');
    },
    close: () => reader.destroy(),
  };
}

const CHANNEL = 'sandtable';
const RECONNECT_MILLISECONDS = 1000;

export async function postgresEngine(connectionString: string): Promise<Engine> {
  const { default: pg } = await import('pg');
  const options = { connectionString, connectionTimeoutMillis: 10_000, keepAlive: true };
  // A dropped connection fails the query that is using it, and is replaced. Unheard, it would also end the process.
  const ignore = () => undefined;
  const pool = new pg.Pool(options).on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const reader = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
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

  return {
    reader,
    async start(heard) {
      const { rows } = await sql<{ name: string | null }>`select current_schema() as name`.execute(reader);
      await migrate(reader, 'bytea', rows[0]?.name ?? undefined);
      await listen(heard);
    },
    signal: (writer, game) => sql`select pg_notify(${CHANNEL}, ${game})`.execute(writer),
    async close() {
      const client = listener;
      listener = undefined;
      clearTimeout(retry);
      await Promise.all([client?.end(), reader.destroy()]);
    },
  };
}
