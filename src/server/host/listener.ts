import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { InputError } from '../../kernel/index.ts';
import { EVERYWHERE, isLoopback, LOOPBACK, nearbyAddresses } from './addresses.ts';

/** A connection that finds this queue full is tried again only after seconds, and everyone comes at the deadline. */
const WAITING_CONNECTIONS = 4096;

export class PortInUse extends InputError {}

/** Where the server takes connections. It can open to the network, and close to it, while it runs. */
export class Listener {
  port: number;
  #host = LOOPBACK;
  #app: FastifyInstance | undefined;
  readonly #visitors = new Set<Socket>();

  constructor(port: number) {
    this.port = port;
  }

  async start(app: FastifyInstance, host: string): Promise<void> {
    await app.ready();
    app.server.on('connection', (socket: Socket) => {
      if (socket.localAddress === LOOPBACK) return;
      this.#visitors.add(socket.once('close', () => this.#visitors.delete(socket)));
    });
    await app.listen({ host, port: this.port, backlog: WAITING_CONNECTIONS }).catch((error: unknown) => {
      throw this.#refusal(error, host);
    });
    this.port = (app.server.address() as AddressInfo).port;
    this.#app = app;
    this.#host = host;
  }

  /** Listens at another address. Connections that are in use stay, unless they could no longer be made. */
  async move(host: string): Promise<void> {
    const server = this.#app?.server;
    if (!server || host === this.#host) return;
    const listen = (at: string) =>
      once(server.listen({ host: at, port: this.port, backlog: WAITING_CONNECTIONS }), 'listening');
    server.close();
    await listen(host).catch(async (error: unknown) => {
      await listen(this.#host);
      throw this.#refusal(error, host);
    });
    this.#host = host;
    if (isLoopback(host)) for (const socket of this.#visitors) socket.destroy();
  }

  /** Links take after the address that the GM came by, so for all addresses it gives one that phones can reach. */
  urlAt(host: string): string {
    const name = host === EVERYWHERE || host === '::' ? (nearbyAddresses()[0] ?? LOOPBACK) : host;
    return `http://${name.includes(':') ? `[${name}]` : name}:${this.port}`;
  }

  #refusal(error: unknown, host: string): InputError {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      return new PortInUse(`Port ${this.port} is in use. Stop what is using it, or choose another with --port.`);
    if (code === 'EACCES') return new InputError(`This account may not use port ${this.port}. Choose one above 1023.`);
    return new InputError(`This machine cannot listen at ${host}: ${message}`);
  }
}
