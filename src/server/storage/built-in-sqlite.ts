import type { SqliteStatement } from 'kysely';

// `node:sqlite`, made to behave as better-sqlite3 does. Node 20's types do not have it, so these are the parts in use.

interface Statement {
  columns(): unknown[];
  all(...values: unknown[]): object[];
  iterate(...values: unknown[]): Iterable<object>;
  run(...values: unknown[]): ReturnType<SqliteStatement['run']>;
}

type BuiltIn = new (
  path: string,
  options: { timeout: number; readOnly?: boolean },
) => {
  readonly isOpen: boolean;
  readonly isTransaction: boolean;
  prepare(text: string): Statement;
  close(): void;
};

/** How long to wait for another process's lock. */
const BUSY_MILLISECONDS = 5000;

/** SQLite's numbers for the failures that are told apart. The low byte of a number is its family. */
const CODES: Record<number, string> = {
  5: 'SQLITE_BUSY',
  8: 'SQLITE_READONLY',
  10: 'SQLITE_IOERR',
  13: 'SQLITE_FULL',
  14: 'SQLITE_CANTOPEN',
  19: 'SQLITE_CONSTRAINT',
  778: 'SQLITE_IOERR_WRITE',
  4618: 'SQLITE_IOERR_SHMOPEN',
  4874: 'SQLITE_IOERR_SHMSIZE',
};

/** Node's own SQLite, if it has all that is used here, as it does from 22.16 and from 24. */
export function builtInSqlite(): BuiltIn | undefined {
  const warn = process.emitWarning.bind(process);
  // Node 22 calls it experimental as it loads, which a host can do nothing about.
  process.emitWarning = () => undefined;
  try {
    const module = process.getBuiltinModule('node:sqlite') as { DatabaseSync: BuiltIn } | undefined;
    if (!module) return undefined;
    const trial = new module.DatabaseSync(':memory:', { timeout: 0 });
    const isWhole = 'isTransaction' in trial;
    trial.close();
    return isWhole ? module.DatabaseSync : undefined;
  } finally {
    process.emitWarning = warn;
  }
}

export function adaptBuiltIn(Database: BuiltIn, path: string, readOnly = false) {
  const file = coded(() => new Database(path, { timeout: BUSY_MILLISECONDS, readOnly }));
  return {
    prepare: (text: string) => adaptStatement(coded(() => file.prepare(text))),
    close(): void {
      if (file.isOpen) file.close();
    },
    get inTransaction() {
      return file.isOpen && file.isTransaction;
    },
  };
}

function adaptStatement(statement: Statement): SqliteStatement {
  return {
    reader: statement.columns().length > 0,
    all: (values) => coded(() => statement.all(...values)).map(plainRow),
    run: (values) => coded(() => statement.run(...values)),
    *iterate(values) {
      for (const row of statement.iterate(...values)) yield plainRow(row);
    },
  };
}

/** Its rows have no prototype, and their bytes are no Buffers, as they are from the other drivers. */
function plainRow(row: object): object {
  const plain: Record<string, unknown> = { ...row };
  for (const column in plain) {
    const value = plain[column];
    if (value instanceof Uint8Array) plain[column] = Buffer.from(value.buffer, value.byteOffset, value.length);
  }
  return plain;
}

function coded<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { errcode } = error as { errcode?: number };
    if (errcode === undefined) throw error;
    throw Object.assign(error as Error, { code: CODES[errcode] ?? CODES[errcode & 0xff] ?? 'SQLITE_ERROR' });
  }
}
