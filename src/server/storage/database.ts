import { EventEmitter } from 'node:events';
import { InputError } from '../../kernel/index.ts';
import { Declined } from '../failure.ts';
import { postgresEngine, sqliteEngine, type Engine } from './engines.ts';
import type { GameRow, Reader, Writer } from './tables.ts';

const isPostgres = (address: string) => /^postgres(ql)?:\/\//i.test(address);

export const noSuchGame = (): Declined => new Declined('not-found', 'There is no such game. It may have been deleted.');

/** The one truth, which several servers may share. It emits `change` with the id of a game that may have changed. */
export class Database extends EventEmitter<{ change: [game: string] }> {
  readonly #engine: Engine;
  readonly #queues = new Map<string, Promise<unknown>>();

  private constructor(engine: Engine) {
    super();
    this.#engine = engine;
  }

  /** Opens a `postgres://` address or a SQLite file, and brings its tables up to date. */
  static async open(address: string): Promise<Database> {
    let engine: Engine | undefined;
    try {
      engine = await engineFor(address);
      const database = new Database(engine);
      await engine.start((game) => database.emit('change', game));
      return database;
    } catch (error) {
      await engine?.close();
      const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
      const name = address.includes('://') ? address.replace(/\/\/.*@/, '//').replace(/\?.*/, '') : address;
      throw new InputError(`The database ${name} cannot be opened: ${cause instanceof Error ? cause.message : ''}`);
    }
  }

  /** For queries outside a transaction. Never use it inside one: SQLite has a single connection. */
  get reader(): Reader {
    return this.#engine.reader;
  }

  async gameRow(id: string): Promise<GameRow> {
    const row = await this.reader.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst();
    if (!row) throw noSuchGame();
    return row;
  }

  /** Does some work in one transaction, holding the game's lock. It is on the disk when this returns. */
  async change<T>(game: string, work: (writer: Writer, row: GameRow) => Promise<T>): Promise<T> {
    // Waiting here rather than on the database's lock leaves its connections free for readers.
    const run = () => this.#locked(game, work);
    const turn = (this.#queues.get(game) ?? Promise.resolve()).then(run, run);
    this.#queues.set(game, turn);
    try {
      return await turn;
    } finally {
      if (this.#queues.get(game) === turn) this.#queues.delete(game);
    }
  }

  async #locked<T>(game: string, work: (writer: Writer, row: GameRow) => Promise<T>): Promise<T> {
    const result = await this.reader.transaction().execute(async (writer) => {
      // An update is the one way of taking a lock that both databases have.
      const row = await writer
        .updateTable('games')
        .set((columns) => ({ round: columns.ref('round') }))
        .where('id', '=', game)
        .returningAll()
        .executeTakeFirst();
      if (!row) throw noSuchGame();
      const done = await work(writer, row);
      await this.#engine.signal?.(writer, game);
      return done;
    });
    this.emit('change', game);
    return result;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#queues.values());
    await this.#engine.close();
  }
}

function engineFor(address: string): Promise<Engine> {
  if (isPostgres(address)) return postgresEngine(address);
  const path = address.replace(/^(sqlite|file):(\/\/)?/i, '');
  if (path.includes('://')) throw new InputError("Give a postgres:// address, or a SQLite file's path.");
  return sqliteEngine(path);
}
