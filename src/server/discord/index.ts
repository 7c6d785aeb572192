import type { DiscordBot } from '../api/index.ts';
import type { Context } from '../context.ts';
import type { Courier } from '../outbox.ts';
import { secondsAfter } from '../time.ts';
import { Connection, type DiscordOptions } from './connection.ts';
import type { Gateway } from './gateway.ts';
import { Lease } from './lease.ts';
import { spreadNews } from './news.ts';
import { Postman } from './postman.ts';
import { postNotices } from './skirmishes/letters.ts';

export type { DiscordOptions };

/** Discord allows a bot 1,000 sign-ins a day. */
const RETRY_SECONDS = 120;
const GRACE_MILLISECONDS = 3000;
const CONNECTING: DiscordBot = { state: 'connecting', channels: [] };

/** A server's dealings with Discord. Every server sends letters, and the one that holds the lease also listens. */
export class Discord {
  readonly #context: Context;
  readonly #connection: Connection;
  readonly #postman: Postman;
  readonly #lease: Lease;
  readonly #origin: string;
  #gateway: Gateway | undefined;
  #retryAt: string | undefined;

  /** `origin` is what the links that it hands out start with. */
  constructor(context: Context, options: DiscordOptions, origin: string) {
    this.#context = context;
    this.#connection = new Connection(options);
    this.#postman = new Postman(context, this.#connection);
    this.#lease = new Lease(context);
    this.#origin = origin;
  }

  readonly courier: Courier = (news) => spreadNews(this.#context, news, this.#connection.options.token !== undefined);

  /** To be called every second or so. It starts work, and waits for none that is slow. */
  async poll(): Promise<void> {
    await postNotices(this.#context);
    await this.#postman.poll();
    if (this.#connection.options.token === undefined) return;
    if (!(await this.#lease.hold(this.#gateway?.status ?? CONNECTING))) return this.#leave();
    const { Gateway } = await import('./gateway.ts');
    this.#gateway ??= new Gateway(this.#context, this.#connection, this.#origin);
    const { trouble } = this.#gateway;
    if (trouble === undefined) return this.#gateway.poll();
    if (this.#retryAt === undefined) {
      this.#context.warn(new Error(trouble));
      this.#retryAt = secondsAfter(this.#context.now(), RETRY_SECONDS);
    }
    if (this.#retryAt <= this.#context.now()) await this.#leave();
  }

  /** Lets the calls in hand finish if they are quick, and hands the gateway on. */
  async close(): Promise<void> {
    const impatience = setTimeout(() => this.#connection.abort(), GRACE_MILLISECONDS);
    await Promise.all([this.#leave(), this.#postman.close()]);
    clearTimeout(impatience);
    await this.#lease.release().catch((error: unknown) => this.#context.warn(error));
  }

  async #leave(): Promise<void> {
    const gateway = this.#gateway;
    this.#gateway = this.#retryAt = undefined;
    await gateway?.close();
  }
}
