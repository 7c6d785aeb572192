import type { APIMessage } from 'discord.js';
import type { Context } from '../context.ts';
import { everyChannel, findChannel, updateChannel } from '../storage/discord-channels.ts';
import { bySending, readKeptPosts } from '../storage/discord-posts.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import { secondsAfter } from '../time.ts';
import { DiscordError, type Connection } from './connection.ts';
import type { Message } from './incoming.ts';
import { writtenAt } from './kept-posts.ts';
import { Lanes } from './lanes.ts';
import { openingOf } from './links.ts';
import { readMessage } from './reading.ts';

const PAGE = 100;
const DISCORD_EPOCH = Date.UTC(2015, 0, 1);
const LONGEST_WAIT_SECONDS = 60;

/** The lowest id that a message sent at some time can have. */
const idAt = (time: string) => BigInt(Date.parse(time) - DISCORD_EPOCH) << 22n;

/** Reads each orders channel in order, and goes back over the round whenever it may have missed something. */
export class Watch {
  readonly #context: Context;
  readonly #connection: Connection;
  readonly #lanes: Lanes;
  /** The channels that nothing has been missed in, each with the `since` that it had. */
  #abreast = new Map<string, string>();
  readonly #failures = new Map<string, { count: number; retryAt: string }>();
  #closed = false;

  constructor(context: Context, connection: Connection) {
    this.#context = context;
    this.#connection = connection;
    this.#lanes = new Lanes((error) => context.warn(error));
  }

  /** Whether every post in a channel has been read. */
  isAbreast({ channel, since }: ChannelRow): boolean {
    return this.#abreast.get(channel) === since && !this.#lanes.isBusy(channel);
  }

  /** Has every channel gone over again, after a gap that the gateway may not replay. */
  restart(): void {
    this.#abreast = new Map();
    this.#failures.clear();
  }

  hear(message: Message, edited: boolean): void {
    // A pin or a link's preview also updates a message.
    if (edited && !message.edited_timestamp) return;
    this.#attend(message.channel_id, () => readMessage(this.#context, this.#connection, message));
  }

  async poll(): Promise<void> {
    for (const row of await everyChannel(this.#context.database.reader)) {
      const due = (this.#failures.get(row.channel)?.retryAt ?? '') <= this.#context.now();
      if (due && !this.isAbreast(row) && !this.#lanes.isBusy(row.channel)) this.#attend(row.channel);
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#lanes.drained();
  }

  #attend(id: string, work?: () => Promise<void>): void {
    this.#lanes.add(id, async () => {
      const channel = await findChannel(this.#context.database.reader, id).catch((error: unknown) => {
        this.#abreast.delete(id);
        throw error;
      });
      if (!channel || this.#closed) return;
      if (this.#abreast.get(id) !== channel.since) await this.#try(channel, () => this.#catchUp(channel));
      // Even where history is closed to the bot, what it is sent can be read.
      if (work) await this.#try(channel, work);
    });
  }

  async #try({ channel }: ChannelRow, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.#abreast.delete(channel);
      if (this.#closed) return;
      const count = (this.#failures.get(channel)?.count ?? 0) + 1;
      const retryAt = secondsAfter(this.#context.now(), Math.min(2 ** (count - 1), LONGEST_WAIT_SECONDS));
      this.#failures.set(channel, { count, retryAt });
      this.#context.warn(error);
      await this.#report(
        channel,
        error instanceof DiscordError ? error.message : "A post could not be read. The server's log says why.",
      );
    }
  }

  #report(channel: string, trouble: string | null): Promise<void> {
    return updateChannel(this.#context.database.reader, channel, { trouble });
  }

  /** Nothing lists a channel's edits, so the whole round is fetched and compared with what was read. */
  async #catchUp(channel: ChannelRow): Promise<void> {
    const { database } = this.#context;
    const abreast = this.#abreast;
    const row = await database.gameRow(channel.game);
    const kept = await readKeptPosts(database.reader, channel, row.round);
    const seen = new Map(kept.map(({ id, seenAt }) => [id, seenAt]));
    const opening = await openingOf(database.reader, row, channel);
    const [first = opening] = [opening, ...kept.slice(0, 1).map(({ sentAt }) => sentAt)].sort();
    const faults: unknown[] = [];
    for await (const message of this.#history(channel.channel, idAt(first) - 1n)) {
      if (this.#closed) return;
      const before = seen.get(message.id);
      if (writtenAt(message) <= (before ?? secondsAfter(opening, -0.001))) continue;
      // One post that cannot be read must not hold up those after it.
      await readMessage(this.#context, this.#connection, message).catch((error: unknown) => faults.push(error));
    }
    if (faults.length > 0) throw faults[0];
    abreast.set(channel.channel, channel.since);
    this.#failures.delete(channel.channel);
    if (channel.trouble !== null) await this.#report(channel.channel, null);
  }

  async *#history(channel: string, from: bigint): AsyncGenerator<APIMessage> {
    for (let after: string | undefined = String(from); after !== undefined;) {
      const query: URLSearchParams = new URLSearchParams({ after, limit: String(PAGE) });
      const page = await this.#connection.call<APIMessage[]>('get', `/channels/${channel}/messages`, { query });
      yield* page.sort(bySending);
      after = page[PAGE - 1]?.id;
    }
  }
}
