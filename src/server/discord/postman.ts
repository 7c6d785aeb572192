import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { leaseLetter, postponeLetter, settleLetter, waitingAddresses } from '../storage/discord-letters.ts';
import { readLinks } from '../storage/discord-links.ts';
import type { LetterRow } from '../storage/discord-tables.ts';
import { secondsAfter } from '../time.ts';
import { DiscordError, type Connection } from './connection.ts';
import { Lanes } from './lanes.ts';
import { destinationOf } from './links.ts';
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
    for (const { game, address } of await waitingAddresses(this.#context.database.reader)) {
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

  async #sendFirst(game: string, address: string): Promise<boolean> {
    const context = this.#context;
    const destination = destinationOf(await readLinks(context.database.reader, game), address);
    if (!destination || ('channel' in destination && this.#connection.options.token === undefined)) return false;
    const now = context.now();
    const letter = await leaseLetter(context.database.reader, { game, address }, now, secondsAfter(now, LEASE_SECONDS));
    if (!letter) return false;
    try {
      await this.#settle(letter, await send(context, this.#connection, destination, letter));
    } catch (error) {
      if (!this.#closed) context.warn(error);
      await (isHopeless(error) ? this.#settle(letter, letter) : this.#postpone(letter, error));
    }
    return true;
  }

  #settle(letter: LetterRow, { message, nonce }: Pick<LetterRow, 'message' | 'nonce'>): Promise<void> {
    return settleLetter(this.#context.database.reader, { ...letter, message, nonce }, this.#context.now());
  }

  async #postpone(letter: LetterRow, error: unknown): Promise<void> {
    const known = error instanceof DiscordError ? error : undefined;
    const seconds = known?.retrySeconds ?? Math.min(2 ** (letter.attempts - 1), LONGEST_WAIT_SECONDS);
    const trouble = known?.message ?? "A message could not be made. The server's log says why.";
    await postponeLetter(this.#context.database.reader, letter, secondsAfter(this.#context.now(), seconds), trouble);
  }
}
