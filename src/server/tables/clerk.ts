import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { dueTurns, writeTurn } from '../storage/turns.ts';
import { secondsAfter } from '../time.ts';
import { changeTable } from './open.ts';
import { playCommand } from './play.ts';

/** How long a server has a bot's turn to itself. If it dies, another takes over after this. */
const LEASE_SECONDS = 10;

/** Takes the turns that fall to the server: a bot's, and a question's that has lapsed. What is due is in the database. */
export class Clerk {
  readonly #context: Context;
  readonly #busy = new Map<string, Promise<void>>();
  #closed = false;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Starts on every table where something is due, and does not wait for them. */
  async poll(): Promise<void> {
    for (const { game } of await this.#due()) this.wake(game);
  }

  wake(game: string): void {
    if (this.#closed || this.#busy.has(game)) return;
    const work = this.#serve(game).catch((error: unknown) => {
      const deleted = error instanceof Declined && error.failure.error === 'not-found';
      if (!deleted) this.#context.warn(error);
    });
    this.#busy.set(
      game,
      work.finally(() => this.#busy.delete(game)),
    );
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#busy.values());
  }

  #due(game?: string, reader = this.#context.database.reader) {
    return dueTurns(reader, this.#context.now(), game);
  }

  async #serve(id: string): Promise<void> {
    while (!this.#closed && (await this.#due(id)).length > 0) await this.#takeTurn(id);
  }

  async #takeTurn(id: string): Promise<void> {
    const context = this.#context;
    const claimed = await this.#claim(id);
    if (!claimed) return;
    const command = await context.workers.run('chooseCommand', claimed.decision);
    await changeTable(context, id, async (writer, table) => {
      // Whoever changed the position meanwhile has also made its turn due again.
      if (table.row.revision !== claimed.revision) return;
      // A person may have taken the side back.
      if (!table.settings.sides.some(({ id, bot }) => id === claimed.decision.side && bot)) return;
      await playCommand(writer, table, claimed.decision.side, command, context.now());
    });
  }

  /** Answers a lapsed question, or takes a bot's turn on lease and gives what a worker needs to decide it. */
  #claim(id: string) {
    const context = this.#context;
    return changeTable(context, id, async (writer, table) => {
      const { row, settings, ruleset, game } = table;
      const [turn] = await this.#due(id, writer);
      const side = settings.sides.find((known) => known.id === turn?.side);
      if (!side) return null;
      const view = ruleset.view(game.state, side.id);
      const answer = side.bot ? null : ruleset.lapse?.(view);
      const lease = side.bot && secondsAfter(context.now(), LEASE_SECONDS);
      await writeTurn(writer, { game: id, side: side.id, due_at: lease });
      if (answer) await playCommand(writer, table, side.id, answer, context.now());
      if (!side.bot) return null;
      const decision = { ruleset: ruleset.id, view, side: side.id, level: side.bot, seed: row.revision };
      return { revision: row.revision, decision };
    });
  }
}
