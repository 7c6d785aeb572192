import type { FastifyInstance } from 'fastify';
import type { BodyOf, Finding, Hosting } from '../api/index.ts';
import type { DiscordOptions } from '../discord/index.ts';
import { Declined } from '../failure.ts';
import { newId } from '../secrets.ts';
import { EVERYWHERE, isLoopback, LOOPBACK, nearbyAddresses, readAddress } from './addresses.ts';
import { checkAddress } from './check.ts';
import { Listener } from './listener.ts';
import { readToken, type Choices, type Settings } from './settings.ts';

/** What flags and variables give. Each outranks what the host has set in the page. */
export interface ReceptionOptions {
  host?: string;
  port: number;
  /** The origin that players reach it at. */
  publicUrl?: string;
  /** Without this the server has no dealings with Discord, even by webhook. */
  discord?: DiscordOptions;
}

/** How players reach the server: where it listens, what its links start with, and its bot. */
export class Reception {
  readonly echo = newId();
  readonly #given: ReceptionOptions;
  readonly #settings: Settings;
  readonly #listener: Listener;

  constructor(given: ReceptionOptions, settings: Settings) {
    this.#given = given;
    this.#settings = settings;
    this.#listener = new Listener(given.port);
  }

  /** Unless a flag says otherwise it is loopback, so that the host gets in even when the players' address is wrong. */
  get url(): string {
    return this.#listener.urlAt(this.#given.host ?? LOOPBACK);
  }

  get publicUrl(): string | undefined {
    return this.#given.publicUrl ?? this.#settings.choices.address ?? undefined;
  }

  get bot(): { options: DiscordOptions; origin: string } | undefined {
    const { discord } = this.#given;
    const token = discord?.token ?? this.#settings.token;
    return discord && { options: { ...discord, token }, origin: this.publicUrl ?? this.url };
  }

  get status(): Pick<Hosting, 'reach' | 'address' | 'port' | 'nearby' | 'fixed' | 'hasToken'> {
    const { host = null, publicUrl, discord } = this.#given;
    const { port } = this.#listener;
    return {
      reach: publicUrl === undefined ? this.#settings.choices.reach : 'public',
      address: this.publicUrl ?? null,
      port,
      nearby: nearbyAddresses().map((address) => `http://${address}:${port}`),
      fixed: { host, address: publicUrl !== undefined, token: discord?.token !== undefined },
      hasToken: this.bot?.options.token !== undefined,
    };
  }

  listen(app: FastifyInstance): Promise<void> {
    return this.#listener.start(app, this.#hostFor(this.#settings.choices));
  }

  /** `arrival` is the address of this machine that the host's own request came to. */
  async choose(choice: BodyOf<'PUT /api/host/reach'>, arrival = LOOPBACK): Promise<void> {
    if (this.#given.publicUrl !== undefined)
      throw new Declined('conflict', 'The server was started with --public-url. Start it without, to choose here.');
    const { reach } = choice;
    const address = reach === 'discord' ? null : readAddress(choice.address, reach === 'network' ? 'http' : 'https');
    const host = this.#hostFor({ address });
    if (isLoopback(host) && arrival !== LOOPBACK && this.#given.host === undefined)
      throw new Declined('conflict', 'That would shut this device out. Choose it on the computer that runs Sandtable.');
    await this.#listener.move(host);
    await this.#settings.choose({ reach, address }).catch(async (error: unknown) => {
      await this.#listener.move(this.#hostFor(this.#settings.choices));
      throw error;
    });
  }

  async giveToken(pasted: string | null): Promise<void> {
    if (this.#given.discord?.token !== undefined)
      throw new Declined(
        'conflict',
        'The token comes from SANDTABLE_DISCORD_TOKEN. Start without it, to give one here.',
      );
    await this.#settings.keepToken(pasted === null ? undefined : readToken(pasted));
  }

  check(): Promise<Finding> {
    const address = this.publicUrl;
    if (address === undefined) throw new Declined('conflict', 'There is no address to check. Save one first.');
    return checkAddress(address, this.echo, this.#listener.port);
  }

  /** HTTPS comes through a tunnel or proxy on this machine, so only plain HTTP needs the server itself to face the network. */
  #hostFor({ address }: Pick<Choices, 'address'>): string {
    const { host, publicUrl } = this.#given;
    const isDirect = publicUrl === undefined && address?.startsWith('http:') && !isOwn(address);
    return host ?? (isDirect ? EVERYWHERE : LOOPBACK);
  }
}

const isOwn = (address: string) => [LOOPBACK, 'localhost'].includes(new URL(address).hostname);
