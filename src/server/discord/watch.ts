import type { Context } from '../context.ts';
import { everyChannel, findChannel, updateChannel } from '../storage/discord-channels.ts';
import { readKeptPosts } from '../storage/discord-posts.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import { secondsAfter } from '../time.ts';
import { DiscordError, type Connection } from './connection.ts';
import type { Directory } from './directory.ts';
import { postedSince } from './history.ts';
import type { Message } from './incoming.ts';
import { writtenAt } from './kept-posts.ts';
import { Lanes } from './lanes.ts';
import { openingOf, ordersChannelOf } from './links.ts';
import { lackText } from './permissions.ts';
import { Proxies } from './proxies.ts';
import { readCopy, readMessage } from './reading.ts';

const LONGEST_WAIT_SECONDS = 60;
/** The lane in which messages are sorted into their orders channels' lanes. */
const ARRIVALS = 'arrivals';

/** Reads each orders channel and its threads in order, and goes back over the round whenever it may have missed something. */
export class Watch {
  readonly #context: Context;
  readonly #connection: Connection;
  readonly #directory: Directory;
  readonly #lanes: Lanes;
  readonly #proxies = new Proxies();
  /** Proxies' copies that wait to be read as their players'. Catching up must not take them for nobody's. */
  readonly #copies = new Set<string>();
  /** The channels that nothing has been missed in, each with the `since` that it had. */
  #abreast = new Map<string, string>();
  readonly #failures = new Map<string, { count: number; retryAt: string }>();
  #closed = false;

  constructor(context: Context, connection: Connection, directory: Directory) {
    this.#context = context;
    this.#connection = connection;
    this.#directory = directory;
    this.#lanes = new Lanes((error) => context.warn(error));
  }

  /** Whether every post in a channel has been read. */
  isAbreast({ channel, since }: ChannelRow): boolean {
    return this.#abreast.get(channel) === since && !this.#lanes.isBusy(channel) && !this.#lanes.isBusy(ARRIVALS);
  }

  /** Has every channel gone over again, after a gap that the gateway may not replay. */
  restart(): void {
    this.#abreast = new Map();
    this.#failures.clear();
  }

  /** Has one channel gone over again, since more of it has come into view. */
  revisit(channel: string): void {
    this.#lanes.add(channel, () => Promise.resolve(void this.#abreast.delete(channel)));
  }

  hear(message: Message, edited: boolean): void {
    // A pin or a link's preview also updates a message.
    if (edited && !message.edited_timestamp) return;
    this.#lanes.add(ARRIVALS, () =>
      this.#sort(message, edited).catch((error: unknown) => {
        this.restart();
        throw error;
      }),
    );
  }

  async poll(): Promise<void> {
    for (const { channel, since } of await everyChannel(this.#context.database.reader)) {
      if (this.#isShut(channel)) this.#abreast.delete(channel);
      const due = (this.#failures.get(channel)?.retryAt ?? '') <= this.#context.now();
      if (due && this.#abreast.get(channel) !== since && !this.#lanes.isBusy(channel)) this.#attend(channel);
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#lanes.drained();
  }

  async #sort(message: Message, edited: boolean): Promise<void> {
    if (this.#closed) return;
    const { id, parent } = await this.#directory.find(message.channel_id);
    const linked = await ordersChannelOf(this.#context.database.reader, id, parent);
    if (!linked) return;
    const original = edited ? undefined : this.#proxies.originalOf(message);
    if (original) this.#copies.add(message.id);
    this.#attend(linked.channel, async ({ channel }) => {
      if (!original) return readMessage(this.#context, this.#connection, channel, message);
      this.#copies.delete(message.id);
      await readCopy(this.#context, this.#connection, channel, { copy: message, original });
    });
  }

  /** To a bot that may not read a channel's history, Discord says that it is empty. */
  #isShut(channel: string): boolean {
    return this.#directory.lacks(channel).some((each) => each === 'ViewChannel' || each === 'ReadMessageHistory');
  }

  #attend(id: string, work?: (channel: ChannelRow) => Promise<void>): void {
    if (this.#closed) return;
    this.#lanes.add(id, async () => {
      const channel = await findChannel(this.#context.database.reader, id).catch((error: unknown) => {
        this.#abreast.delete(id);
        throw error;
      });
      if (!channel || this.#closed) return;
      if (this.#abreast.get(id) !== channel.since) await this.#try(channel, () => this.#catchUp(channel));
      // Even where history is closed to the bot, what it is sent can be read.
      if (work) await this.#try(channel, () => work(channel));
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
      const trouble =
        error instanceof DiscordError ? error.message : "A post could not be read. The server's log says why.";
      await updateChannel(this.#context.database.reader, channel, { trouble });
    }
  }

  async #catchUp(channel: ChannelRow): Promise<void> {
    const { channel: id, since } = channel;
    const abreast = this.#abreast;
    if (!this.#isShut(id)) {
      await this.#readRound(channel);
      if (!this.#isShut(id)) abreast.set(id, since);
      this.#failures.delete(id);
    }
    // What else it lacks is on the bot's list of channels, which leaves out those that it cannot see.
    const trouble = lackText(this.#directory.lacks(id).filter((each) => each === 'ViewChannel'));
    if (channel.trouble !== trouble) await updateChannel(this.#context.database.reader, id, { trouble });
  }

  /** Nothing lists a channel's edits, so the whole round is fetched and compared with what was read. */
  async #readRound(channel: ChannelRow): Promise<void> {
    const { database } = this.#context;
    const id = channel.channel;
    const row = await database.gameRow(channel.game);
    const kept = await readKeptPosts(database.reader, channel, row.round);
    const seen = new Map(kept.map((post) => [post.id, post.seenAt]));
    const opening = await openingOf(database.reader, row, channel);
    const [first = opening] = [opening, ...kept.slice(0, 1).map(({ sentAt }) => sentAt)].sort();
    const follows = async (thread: string) => (await ordersChannelOf(database.reader, thread, id))?.channel === id;
    const faults: unknown[] = [];
    for (const message of await postedSince(this.#connection, await this.#directory.find(id), first, follows)) {
      if (this.#closed) return;
      if (this.#copies.has(message.id)) continue;
      if (writtenAt(message) <= (seen.get(message.id) ?? secondsAfter(opening, -0.001))) continue;
      // One post that cannot be read must not hold up those after it.
      await readMessage(this.#context, this.#connection, id, message).catch((error: unknown) => faults.push(error));
    }
    if (faults.length > 0) throw faults[0];
  }
}
