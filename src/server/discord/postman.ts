import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import {
  leaseLetter,
  letterIn,
  postponeLetter,
  settleLetter,
  waitingAddresses,
  type Letter,
} from '../storage/discord-letters.ts';
import { readLinks, writeLinks, type Destination, type Webhook } from '../storage/discord-links.ts';
import type { LetterRow } from '../storage/discord-tables.ts';
import { secondsAfter } from '../time.ts';
import { DiscordError, type Connection } from './connection.ts';
import { Forums } from './forums.ts';
import { Lanes } from './lanes.ts';
import { destinationOf } from './links.ts';
import { isRefusal, isWebhookGone, lighter, WEBHOOK_GONE } from './refusals.ts';
import { send, type Sent } from './sending.ts';

/** Longer than a call and its retry can take, and shorter than Discord remembers a nonce. */
const LEASE_SECONDS = 150;
const LONGEST_WAIT_SECONDS = 120;
/** Letters to a webhook that is gone wait for another, and saving one wakes them. */
const GONE_WAIT_SECONDS = 86_400;

type PostingResult = Sent & Pick<LetterRow, 'trouble'>;

/** Sends letters, each address's in order. A letter is leased to one server, and waits unless it is refused for good. */
export class Postman {
  readonly #context: Context;
  readonly #connection: Connection;
  readonly #forums: Forums;
  readonly #lanes: Lanes;
  #closed = false;

  constructor(context: Context, connection: Connection) {
    this.#context = context;
    this.#connection = connection;
    this.#forums = new Forums(context, connection);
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
    const { reader } = context.database;
    const links = await readLinks(reader, game);
    const to = destinationOf(links, address);
    if (!to || ('channel' in to && this.#connection.options.token === undefined)) return false;
    const now = context.now();
    const row = await leaseLetter(reader, { game, address }, now, secondsAfter(now, LEASE_SECONDS));
    if (!row) return false;
    if ('webhook' in to && links.goneWebhooks?.includes(to.webhook.token)) {
      await postponeLetter(reader, row, secondsAfter(now, GONE_WAIT_SECONDS), WEBHOOK_GONE);
      return false;
    }
    try {
      const { message, nonce, trouble } = await this.#offer(to, row, letterIn(row), null);
      await settleLetter(reader, { ...row, message, nonce, trouble }, context.now());
    } catch (error) {
      if (!this.#closed) context.warn(error);
      // What it was to show is no more, as after a rollback.
      if (error instanceof Declined) await settleLetter(reader, row, context.now());
      else if ('webhook' in to && isWebhookGone(error)) await this.#giveUp(to.webhook, row);
      else await this.#postpone(row, error);
    }
    return true;
  }

  /** Sends as much of a letter as Discord will take. `trouble` is what has been lost from it so far. */
  async #offer(to: Destination, row: LetterRow, letter: Letter, trouble: string | null): Promise<PostingResult> {
    try {
      return { ...(await this.#send(to, row, letter)), trouble };
    } catch (error) {
      if (!isRefusal(error, letter)) throw error;
      const next = lighter(letter, error);
      if (!next) return { ...row, trouble: `${error.message} Not posted` };
      return this.#offer(to, row, next.letter, next.loss ? `${error.message} ${next.loss}` : trouble);
    }
  }

  #send(to: Destination, row: LetterRow, letter: Letter): Promise<Sent> {
    const sendTo = (place: Destination) => send(this.#context, this.#connection, place, row, letter);
    if ('webhook' in to) return sendTo(to);
    if (letter.thread !== undefined) return sendTo({ channel: letter.thread });
    return this.#forums.within(row.game, to.channel, (channel) => sendTo({ channel }));
  }

  #giveUp({ token }: Webhook, row: LetterRow): Promise<void> {
    return this.#context.database.change(row.game, async (writer) => {
      const links = await readLinks(writer, row.game);
      await writeLinks(writer, row.game, { ...links, goneWebhooks: [...(links.goneWebhooks ?? []), token] });
      // It is due at once, in case the webhook has been replaced meanwhile.
      await postponeLetter(writer, row, this.#context.now(), WEBHOOK_GONE);
    });
  }

  async #postpone(letter: LetterRow, error: unknown): Promise<void> {
    const known = error instanceof DiscordError ? error : undefined;
    const seconds = known?.retrySeconds ?? Math.min(2 ** (letter.attempts - 1), LONGEST_WAIT_SECONDS);
    const trouble = known?.message ?? "A message could not be made. The server's log says why.";
    await postponeLetter(this.#context.database.reader, letter, secondsAfter(this.#context.now(), seconds), trouble);
  }
}
