import type { REST } from 'discord.js';

export interface DiscordOptions {
  /** The bot's. Without one, only webhooks are posted to. */
  token?: string;
  /** Where the API and its attachments are, for a stand-in. */
  api?: string;
  attachmentOrigins?: readonly string[];
}

/** A longer wait than this is taken in the queue, where it holds no lease and delays no shutdown. */
const LONGEST_PAUSE_MILLISECONDS = 6000;

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** A call that failed. The library's own errors carry the URL, which may hold a token, so they go no further. */
export class DiscordError extends Error {
  override name = 'DiscordError';
  readonly status: number | undefined;
  readonly code: unknown;
  readonly retrySeconds: number | undefined;

  constructor(cause: unknown) {
    const { message, status, code, retryAfter } = cause as Error & {
      status?: number;
      code?: unknown;
      retryAfter?: number;
    };
    super(retryAfter === undefined ? troubleOf(status, code, message) : 'Discord has asked for a pause.');
    this.status = status;
    this.code = code;
    this.retrySeconds = retryAfter === undefined ? undefined : retryAfter / 1000;
  }
}

/** What a GM can do about a refusal, by Discord's code for it. */
const ADVICE: Record<string, string> = {
  10_003: 'The channel or thread has been deleted, or its id is wrong.',
  160_005: 'Unlock the thread.',
  200_000: "Exempt the bot's role or that channel in the server's AutoMod rules.",
  220_001: "A forum's webhook needs ?thread_id= and the id of one of its posts at the end of its URL.",
  400_001: 'Discord has limited uploads in that server.',
};

function troubleOf(status: number | undefined, code: unknown, message: string): string {
  if (status === undefined || status >= 500) return `Discord could not be reached (${message}).`;
  const advice = ADVICE[String(code)] ?? (status === 403 ? "Check the bot's permissions in that channel." : '');
  return `Discord answered "${message}". ${advice}`.trimEnd();
}

/** Discord's REST API. The library is large, so it is loaded by the first call. */
export class Connection {
  readonly options: DiscordOptions;
  /** The bot's own user id, once the gateway has said. */
  botId: string | undefined;
  readonly #stopping = new AbortController();
  #rest: Promise<REST> | undefined;

  constructor(options: DiscordOptions) {
    this.options = options;
  }

  get signal(): AbortSignal {
    // The library never takes its listeners off a signal, so each call has its own.
    return AbortSignal.any([this.#stopping.signal]);
  }

  /** The library's options that say where Discord is. */
  get place(): { api?: string } {
    return this.options.api === undefined ? {} : { api: this.options.api };
  }

  async call<Reply>(method: Method, route: `/${string}`, request: Parameters<REST['get']>[1] = {}): Promise<Reply> {
    const rest = await (this.#rest ??= this.#open());
    // The library forgets a token that has once been refused.
    if (this.options.token !== undefined) rest.setToken(this.options.token);
    try {
      return (await rest[method](route, { ...request, signal: this.signal })) as Reply;
    } catch (error) {
      throw new DiscordError(error);
    }
  }

  async #open(): Promise<REST> {
    const { REST } = await import('discord.js');
    return new REST({
      ...this.place,
      // A report's map may be nearly 10 MiB, going up a home line.
      timeout: 60_000,
      retries: 1,
      rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_PAUSE_MILLISECONDS,
    });
  }

  abort(): void {
    this.#stopping.abort();
  }
}
