import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  InteractionType,
  Options,
  PermissionsBitField,
  SimpleShardingStrategy,
  WebSocketShardStatus,
  type ClientOptions,
  type GatewayDispatchPayload,
} from 'discord.js';
import type { DiscordBot } from '../api/index.ts';
import type { Context } from '../context.ts';
import { answerCommand, registerCommands, type Interaction } from './commands.ts';
import { DiscordError, type Connection } from './connection.ts';
import { Directory } from './directory.ts';
import { Lanes } from './lanes.ts';
import { EVERY_PERMISSION } from './permissions.ts';
import { remindMissing } from './reminders.ts';
import { Watch } from './watch.ts';

const PRIVATE_THREAD = 12;
const NAP_MILLISECONDS = 30_000;

const BAD_TOKEN =
  'Discord refused the token. Reset it in the Developer Portal. The host pastes the new one under Hosting, on the home page.';
const REFUSALS: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.DisallowedIntents]: "Switch on the bot's Message Content intent in the Developer Portal.",
};

/** One sitting at Discord's gateway. The library mends dropped connections, and `trouble` is set by what it cannot. */
export class Gateway {
  trouble: string | undefined;
  readonly #context: Context;
  readonly #connection: Connection;
  readonly #client: Client;
  readonly #directory: Directory;
  readonly #watch: Watch;
  readonly #errands: Lanes;
  #shards: SimpleShardingStrategy | undefined;
  #polledAt = 0;
  #connected = false;
  #registered = false;
  #closed = false;

  constructor(context: Context, connection: Connection, origin: string) {
    this.#context = context;
    this.#connection = connection;
    this.#errands = new Lanes((error) => context.warn(error));
    this.#client = new Client(this.#options());
    this.#directory = new Directory(this.#client, connection);
    this.#watch = new Watch(context, connection, this.#directory);
    this.#listen(origin);
    this.#client.login(connection.options.token).catch((error: unknown) => {
      const refused = (error as { code?: unknown }).code === 'TokenInvalid';
      this.trouble ??= refused ? BAD_TOKEN : new DiscordError(error).message;
    });
  }

  get status(): DiscordBot {
    const { user, application } = this.#client;
    if (this.trouble !== undefined) return { state: 'failed', trouble: this.trouble, channels: [] };
    if (!user || !application) return { state: 'connecting', channels: [] };
    const query = new URLSearchParams({
      client_id: application.id,
      scope: 'bot applications.commands',
      permissions: String(PermissionsBitField.resolve(EVERY_PERMISSION)),
    });
    return {
      state: this.#connected ? 'connected' : 'connecting',
      name: user.username,
      invitation: `https://discord.com/oauth2/authorize?${query.toString()}`,
      channels: this.#directory.channels,
    };
  }

  async poll(): Promise<void> {
    const now = Date.parse(this.#context.now());
    // After a laptop's sleep the connection looks alive for a while, though it has missed everything.
    if (now - this.#polledAt > NAP_MILLISECONDS) this.#watch.restart();
    this.#polledAt = now;
    // Until its servers have been described, nothing says what the bot may read.
    if (!this.#connected || !this.#client.isReady()) return;
    await this.#watch.poll();
    const { application } = this.#client;
    if (!this.#registered && !this.#errands.isBusy('commands')) {
      this.#errands.add('commands', () => this.#register(application.id));
    }
    if (!this.#errands.isBusy('reminders'))
      this.#errands.add('reminders', () => remindMissing(this.#context, (channel) => this.#watch.isAbreast(channel)));
  }

  async close(): Promise<void> {
    this.#closed = true;
    const leaving = this.#leave().catch((error: unknown) => this.#context.warn(error));
    await Promise.all([
      this.#watch.close(),
      this.#errands.drained(),
      Promise.race([leaving, sleep(2000, null, { ref: false })]),
    ]);
  }

  /** A socket that the library lets go of in mid-handshake has no listener left, and its error would end the process. */
  async #leave(): Promise<void> {
    while ((await this.#shards?.fetchStatus())?.some((status) => status === WebSocketShardStatus.Connecting))
      await sleep(100, null, { ref: false });
    await this.#client.destroy();
  }

  async #register(application: string): Promise<void> {
    this.#registered = true;
    await registerCommands(this.#connection, application).catch((error: unknown) => {
      setTimeout(() => (this.#registered = false), 60_000).unref();
      throw error;
    });
  }

  #options(): ClientOptions {
    return {
      intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages, GatewayIntentBits.MessageContent],
      rest: this.#connection.place,
      makeCache: Options.cacheWithLimits({ MessageManager: 0 }),
      ws: {
        buildStrategy: (manager) => {
          // Between two tries at connecting the library cannot be stopped, so the next is left waiting here.
          const session = manager.options.retrieveSessionInfo.bind(manager.options);
          manager.options.retrieveSessionInfo = (shard) =>
            this.#closed ? new Promise(() => undefined) : session(shard);
          return (this.#shards = new SimpleShardingStrategy(manager));
        },
      },
    };
  }

  /** Payloads are taken raw, so that a message has one shape whether it comes live or from history, cached or not. */
  #listen(origin: string): void {
    const client = this.#client;
    client.on(Events.Raw, ({ t: type, d: data }: GatewayDispatchPayload) => {
      if (this.#closed) return;
      if (type === GatewayDispatchEvents.Ready) {
        this.#connection.botId = data.user.id;
        this.#watch.restart();
        this.#connected = true;
      } else if (type === GatewayDispatchEvents.MessageCreate) this.#watch.hear(data, false);
      else if (type === GatewayDispatchEvents.MessageUpdate) this.#watch.hear(data, true);
      else if (type === GatewayDispatchEvents.ThreadCreate) {
        // A private thread is first heard of when the bot is added to it, and may have orders in it by then.
        const isNews = (data.type as number) === PRIVATE_THREAD && !client.channels.cache.has(data.id);
        if (isNews && data.parent_id) this.#watch.revisit(data.parent_id);
      } else if (type === GatewayDispatchEvents.InteractionCreate && data.type === InteractionType.ApplicationCommand) {
        this.#errands.add(data.id, () => answerCommand(this.#context, this.#connection, origin, data as Interaction));
      }
    });
    client.on(Events.ShardReconnecting, () => (this.#connected = false));
    client.on(Events.ShardResume, () => (this.#connected = true));
    client.on(Events.ShardDisconnect, ({ code }) => {
      this.trouble = REFUSALS[code] ?? `Discord closed the connection with code ${code}.`;
    });
    client.on(Events.Error, (error) => this.#context.warn(new DiscordError(error)));
  }
}
