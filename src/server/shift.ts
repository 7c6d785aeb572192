import { isDeepStrictEqual } from 'node:util';
import { announceDeadlines } from './campaigns/deadlines.ts';
import { Chores } from './chores.ts';
import { openContext, type Context, type ContextOptions } from './context.ts';
import { Discord, type DiscordOptions } from './discord/index.ts';
import { Gate } from './http/gate.ts';
import { Live } from './live.ts';
import { drainOutbox, type Courier } from './outbox.ts';
import { readInstallation } from './storage/properties.ts';
import { Clerk } from './tables/clerk.ts';
import { Turnstile } from './turnstile.ts';

export interface ShiftOptions extends ContextOptions {
  /** Takes the notifications in Discord's place. With neither, they wait in the outbox. */
  courier?: Courier;
}

/** What the host may change while the server runs. */
interface Standing {
  readonly publicUrl: string | undefined;
  /** `origin` is what the bot's links start with. */
  readonly bot: { options: DiscordOptions; origin: string } | undefined;
}

/** All that works on the database or remembers any of it. A restore ends one shift and starts another, so nothing stale is left. */
export class Shift {
  readonly services: { context: Context; gate: Gate; live: Live; clerk: Clerk };
  readonly #standing: Standing;
  readonly #courier: Courier | undefined;
  readonly #chores: Chores;
  readonly #tending = new Turnstile();
  #bot: { discord: Discord; madeFor: Standing['bot'] } | undefined;
  #closing: Promise<void> | undefined;

  private constructor(context: Context, installation: string, { courier, warn }: ShiftOptions, standing: Standing) {
    const gate = new Gate(context, installation, () => standing.publicUrl);
    this.services = { context, gate, live: new Live(context), clerk: new Clerk(context) };
    this.#standing = standing;
    this.#courier = courier;
    this.#chores = new Chores(warn);
  }

  static async open(options: ShiftOptions, standing: Standing): Promise<Shift> {
    const context = await openContext(options);
    const installation = await readInstallation(context.database.reader).catch(async (error: unknown) => {
      await closeContext(context);
      throw error;
    });
    return new Shift(context, installation, options, standing);
  }

  start(): void {
    const { context, live, clerk } = this.services;
    this.#chores.repeat(() => live.poll());
    this.#chores.repeat(() => clerk.poll());
    this.#chores.repeat(() => announceDeadlines(context));
    this.#chores.repeat(() => this.tendBot());
    this.#chores.repeat(() => {
      const courier = this.#courier ?? this.#bot?.discord.courier;
      return courier && drainOutbox(context, courier);
    });
  }

  /** Keeps the bot at work, and starts it afresh if its token or address has changed. */
  tendBot(): Promise<void> {
    return this.#tending.pass(async () => {
      const wanted = this.#standing.bot;
      if (this.#chores.stopped) return;
      if (!isDeepStrictEqual(wanted, this.#bot?.madeFor)) {
        const old = this.#bot;
        this.#bot = wanted && {
          discord: new Discord(this.services.context, wanted.options, wanted.origin),
          madeFor: wanted,
        };
        await old?.discord.close();
      }
      await this.#bot?.discord.poll();
    });
  }

  /** The database stays open until `requests` are answered. */
  close(requests?: () => Promise<unknown>): Promise<void> {
    return (this.#closing ??= this.#close(requests));
  }

  async #close(requests?: () => Promise<unknown>): Promise<void> {
    const { context, live, clerk } = this.services;
    const stopping = this.#chores.stop();
    live.close();
    await Promise.all([stopping, clerk.close(), requests?.()]);
    await this.#tending.pass(() => this.#bot?.discord.close());
    await closeContext(context);
  }
}

function closeContext({ workers, pictureReader, forecaster, database }: Context): Promise<unknown> {
  return Promise.all([workers.close(), pictureReader.close(), forecaster.close(), database.close()]);
}
