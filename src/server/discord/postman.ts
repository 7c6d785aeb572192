import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import type { LetterRow } from '../storage/discord-tables.ts';
import { secondsAfter } from '../time.ts';
import { DiscordError, type Connection } from './connection.ts';
import { Lanes } from './lanes.ts';
import { destinationOf, readLinks } from './links.ts';
import { send } from './sending.ts';

/** Longer than a call and its retry can take, and shorter than Discord remembers a nonce. */
const LEASE_SECONDS = 150;
const LONGEST_WAIT_SECONDS = 120;
const INVALID_BODY = 50_035;

/** Discord will never take this message, wherever and whenever it is sent. */
const isHopeless = (error: unknown) =>
  error instanceof Declined || (error instanceof DiscordError && (error.status === 413 || error.code === INVALID_BODY));

/** Sends letters, each address's in order. A letter is leased to one server, and waits for as long as it must. */
export class Postman {
  readonly #context: Context;
  readonly #connection: Connection;
  readonly #lanes: Lanes;
  #closed = false;

  constructor(context: Context, connection: Connection) {
    this.#context = context;
    this.#connection = connection;
    this.#lanes = new Lanes((error) => context.warn(error));
  }

  async poll(): Promise<void> {
    for (const { game, address } of await this.#unsent().select(['game', 'address']).distinct().execute()) {
      const lane = `${game} ${address}`;
      if (this.#lanes.isBusy(lane)) continue;
      this.#lanes.add(lane, async () => {
        while (!this.#closed && (await this.#sendFirst(game, address)));
      });
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#lanes.drained();
  }

  #unsent() {
    return this.#context.database.reader.selectFrom('discord_letters').where('due_at', 'is not', null);
  }

  #update({ game, key }: Pick<LetterRow, 'game' | 'key'>) {
    return this.#context.database.reader.updateTable('discord_letters').where((row) => row.and({ game, key }));
  }

  async #sendFirst(game: string, address: string): Promise<boolean> {
    const context = this.#context;
    const destination = destinationOf(await readLinks(context.database.reader, game), address);
    if (!destination || ('channel' in destination && this.#connection.options.token === undefined)) return false;
    const queue = this.#unsent().where((row) => row.and({ game, address }));
    const first = await queue.select(['game', 'key']).orderBy('id').limit(1).executeTakeFirst();
    if (!first) return false;
    const letter = await this.#update(first)
      .set((row) => ({
        due_at: secondsAfter(context.now(), LEASE_SECONDS),
        attempts: row('attempts', '+', 1),
        trouble: null,
      }))
      .where('due_at', '<=', context.now())
      .returningAll()
      .executeTakeFirst();
    if (!letter) return false;
    try {
      await this.#settle(letter, await send(context, this.#connection, destination, letter));
    } catch (error) {
      if (!this.#closed) context.warn(error);
      await (isHopeless(error) ? this.#settle(letter, letter) : this.#postpone(letter, error));
    }
    return true;
  }

  /** Records what Discord has. A letter that was rewritten meanwhile is due again. */
  async #settle(letter: LetterRow, { message, nonce }: Pick<LetterRow, 'message' | 'nonce'>): Promise<void> {
    const now = this.#context.now();
    await this.#update(letter)
      .set((row) => ({
        message,
        nonce,
        attempts: 0,
        due_at: row.case().when('id', '=', letter.id).then(null).else(now).end(),
      }))
      .execute();
  }

  async #postpone(letter: LetterRow, error: unknown): Promise<void> {
    const known = error instanceof DiscordError ? error : undefined;
    const seconds = known?.retrySeconds ?? Math.min(2 ** (letter.attempts - 1), LONGEST_WAIT_SECONDS);
    const trouble = known?.message ?? "A message could not be made. The server's log says why.";
    await this.#update(letter)
      .set({ due_at: secondsAfter(this.#context.now(), seconds), trouble })
      .execute();
  }
}
