import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { InputError } from '../../kernel/index.ts';
import { Declined } from '../failure.ts';
import { isDiskFull, noRoomFor } from './disk-full.ts';
import { addressName, engineFor, reasonOf, type Engine } from './engines.ts';
import { findGame } from './games.ts';
import { Parties } from './parties.ts';
import type { GameRow, Reader, Writer } from './tables.ts';

export const noSuchGame = (): Declined => new Declined('not-found', 'There is no such game. It may have been deleted.');

interface Job {
  work: (writer: Writer, row: GameRow) => Promise<unknown>;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

const JOBS_IN_A_COMMIT = 50;

/** The one truth, which several servers may share. It emits `change` with the id of a game that may have changed. */
export class Database extends EventEmitter<{ change: [game: string] }> {
  readonly #engine: Engine;
  readonly #queues = new Map<string, { jobs: Job[]; drained: Promise<void> }>();
  readonly #parties = new Parties();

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
      if (isDiskFull(error)) throw noRoomFor(addressName(address));
      throw new InputError(`The database ${addressName(address)} cannot be opened: ${reasonOf(error)}`);
    }
  }

  /** For queries outside a transaction. Never use it inside one: SQLite has a single connection. */
  get reader(): Reader {
    return this.#engine.reader;
  }

  async gameRow(id: string): Promise<GameRow> {
    const row = await findGame(this.reader, id);
    if (!row) throw noSuchGame();
    return row;
  }

  /** Does some work whole or not at all, holding the game's lock. It is on the disk when this returns. */
  change<T>(game: string, work: (writer: Writer, row: GameRow) => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const job: Job = { work, resolve: resolve as Job['resolve'], reject };
      const queue = this.#queues.get(game);
      if (queue) return void queue.jobs.push(job);
      const jobs = [job];
      this.#queues.set(game, { jobs, drained: this.#drain(game, jobs) });
    });
  }

  /**
   * As `change`, but the inputs of a kind that are waiting for the lock together are all handed to one call of the work,
   * which gives each its outcome. The busier the game, the less each costs.
   */
  changeTogether<Input, T>(
    game: string,
    kind: string,
    input: Input,
    work: (writer: Writer, row: GameRow, inputs: Input[]) => Promise<PromiseSettledResult<T>[]>,
  ): Promise<T> {
    return this.#parties.join(`${kind} ${game}`, input, (gather) =>
      this.change(game, (writer, row) => work(writer, row, gather())),
    );
  }

  /** Changes that arrive together share a commit, since waiting for the disk is most of what one costs. */
  async #drain(game: string, jobs: Job[]): Promise<void> {
    while (jobs.length > 0) {
      await nextTurn();
      const batch = jobs.splice(0, JOBS_IN_A_COMMIT);
      try {
        const answers = await this.reader.transaction().execute(async (writer) => {
          const pending = [];
          for (const job of batch)
            pending.push(await attempt(writer, await this.#engine.lock(writer, game), job, batch.length === 1));
          return pending;
        });
        for (const answer of answers) answer();
        this.emit('change', game);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#queues.delete(game);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#queues.values()].map(({ drained }) => drained));
    await this.#engine.close();
  }
}

/** Does a job, or undoes it alone if it throws. Gives the way to answer it, which must wait for the commit. */
async function attempt(
  writer: Writer,
  row: GameRow | undefined,
  { work, resolve, reject }: Job,
  isAlone: boolean,
): Promise<() => void> {
  if (!row) return () => reject(noSuchGame());
  if (isAlone) return work(writer, row).then((result) => () => resolve(result));
  await sql`savepoint job`.execute(writer);
  try {
    const result = await work(writer, row);
    await sql`release savepoint job`.execute(writer);
    return () => resolve(result);
  } catch (error) {
    // If even this fails, the error has taken the whole transaction with it.
    await sql`rollback to savepoint job`.execute(writer).catch(() => {
      throw error;
    });
    return () => reject(error);
  }
}
