import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { InputError } from '../kernel/index.ts';
import { buildApp, type AppOptions } from './app.ts';
import { announceDeadlines } from './campaigns/deadlines.ts';
import { ensureDemos } from './campaigns/demo.ts';
import { openContext, type Context, type ContextOptions } from './context.ts';
import { Discord, type DiscordOptions } from './discord/index.ts';
import { Gate } from './http/gate.ts';
import { Live } from './live.ts';
import { drainOutbox, type Courier } from './outbox.ts';
import { linkUrl, makeHostLink } from './seats/links.ts';
import { readInstallation } from './storage/properties.ts';
import { Clerk } from './tables/clerk.ts';

export interface ServerOptions extends ContextOptions, AppOptions {
  host: string;
  port: number;
  /** The origin that players reach it at. */
  publicUrl?: string;
  demo?: boolean;
  /** Without this the server has no dealings with Discord, even by webhook. */
  discord?: DiscordOptions;
  /** Takes the notifications in Discord's place. With neither, they wait in the outbox. */
  courier?: Courier;
}

export interface Server {
  /** Where it listens. */
  url: string;
  hostLink: string;
  context: Context;
  /** Lets the requests in hand finish, and stops. */
  close(): Promise<void>;
}

const GRACE_MILLISECONDS = 5000;
/** A connection that finds this queue full is tried again only after seconds, and everyone comes at the deadline. */
const WAITING_CONNECTIONS = 4096;

export async function startServer(options: ServerOptions): Promise<Server> {
  const context = await openContext(options);
  const live = new Live(context);
  const clerk = new Clerk(context);
  const stopping = new AbortController();
  const chores: Promise<void>[] = [];
  let discord: Discord | undefined;
  let app: FastifyInstance | undefined;

  async function close(): Promise<void> {
    stopping.abort();
    live.close();
    const impatience = setTimeout(() => app?.server.closeAllConnections(), GRACE_MILLISECONDS);
    await Promise.all([app?.close(), clerk.close(), ...chores]);
    clearTimeout(impatience);
    await discord?.close();
    await Promise.all([
      context.workers.close(),
      context.pictureReader.close(),
      context.forecaster.close(),
      context.database.close(),
    ]);
  }

  /** Does a chore now, and a second after each time that it ends. */
  async function repeat(chore: () => unknown): Promise<void> {
    while (!stopping.signal.aborted) {
      await Promise.resolve()
        .then(chore)
        .catch((error: unknown) => context.warn(error));
      await sleep(1000, null, stopping).catch(() => null);
    }
  }

  try {
    const installation = await readInstallation(context.database.reader);
    app = await buildApp({ context, live, clerk, gate: new Gate(context, installation, options.publicUrl) }, options);
    const url = await listen(app, options);
    const { token } = await makeHostLink(context, options.demo ? await ensureDemos(context) : undefined);
    discord = options.discord && new Discord(context, options.discord, options.publicUrl ?? url);
    const courier = options.courier ?? discord?.courier;
    chores.push(
      repeat(() => live.poll()),
      repeat(() => clerk.poll()),
      repeat(() => announceDeadlines(context)),
      repeat(() => discord?.poll()),
    );
    if (courier) chores.push(repeat(() => drainOutbox(context, courier)));
    return { url, hostLink: linkUrl(options.publicUrl ?? url, token), context, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(app: FastifyInstance, { host, port }: ServerOptions): Promise<string> {
  await app.ready();
  await app.listen({ host, port, backlog: WAITING_CONNECTIONS }).catch((error: unknown) => {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new InputError(`Port ${port} is in use. Stop what is using it, or choose another with --port.`);
    if (code === 'EACCES') throw new InputError(`This account may not use port ${port}. Choose one above 1023.`);
    throw new InputError(`This machine cannot listen at ${host}: ${message}`);
  });
  const name = host === '0.0.0.0' || host === '::' ? lanAddress() : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${(app.server.address() as AddressInfo).port}`;
}

/** Links take after the address that the GM came by, so it should be one that phones can reach. */
function lanAddress(): string {
  const addresses = Object.values(networkInterfaces()).flat();
  return addresses.find((found) => found?.family === 'IPv4' && !found.internal)?.address ?? '127.0.0.1';
}
