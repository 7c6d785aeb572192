import type { APIThreadChannel, Client, GuildBasedChannel } from 'discord.js';
import type { DiscordBot } from '../api/index.ts';
import type { Connection } from './connection.ts';
import { EVERY_PERMISSION, type Permission } from './permissions.ts';

export const THREADS: number[] = [10, 11, 12];
/** A media channel is a forum of pictures. */
export const FORUMS: number[] = [15, 16];

/** A channel, a forum or a thread. */
export interface DiscordPlace {
  id: string;
  type: number;
  server: string | undefined;
  /** The channel that a thread is under. */
  parent: string | undefined;
}

/** The channels of the bot's servers and what it may do in each, which the gateway keeps up to date. */
export class Directory {
  readonly #client: Client;
  readonly #connection: Connection;

  constructor(client: Client, connection: Connection) {
    this.#client = client;
    this.#connection = connection;
  }

  /** Those that the bot sees, and that orders or reports could go in. */
  get channels(): DiscordBot['channels'] {
    const all = [...this.#client.channels.cache.values()].flatMap((channel) => (channel.isDMBased() ? [] : channel));
    const threaded = new Set(all.flatMap((channel) => (channel.isThread() ? channel.parentId : [])));
    return all.flatMap((channel) => {
      const isFit = channel.isThreadOnly() || (channel.isTextBased() && !channel.isVoiceBased());
      if (!isFit || !channel.viewable) return [];
      const { id, guild, parent } = channel;
      const name = channel.isThread() && parent ? `${parent.name} › ${channel.name}` : channel.name;
      const hasThreads = channel.isThread() || channel.isThreadOnly() || threaded.has(id);
      const lacks = lacksIn(channel).filter((each) => hasThreads || each !== 'SendMessagesInThreads');
      return { id, name, server: guild.name, ...(lacks.length > 0 && { lacks }) };
    });
  }

  /** Nothing, for a channel that the gateway has not told of. */
  lacks(id: string): Permission[] {
    const channel = this.#cached(id);
    return channel ? lacksIn(channel) : [];
  }

  /** The gateway does not tell of an archived thread, so Discord may have to be asked. */
  async find(id: string): Promise<DiscordPlace> {
    const known = this.#cached(id);
    const { type, guild_id, parent_id } = known
      ? { type: known.type, guild_id: known.guildId, parent_id: known.parentId }
      : await this.#connection.call<APIThreadChannel>('get', `/channels/${id}`);
    return { id, type, server: guild_id, parent: (THREADS.includes(type) && parent_id) || undefined };
  }

  #cached(id: string): GuildBasedChannel | undefined {
    const channel = this.#client.channels.cache.get(id);
    return channel && !channel.isDMBased() ? channel : undefined;
  }
}

function lacksIn(channel: GuildBasedChannel): Permission[] {
  const { me } = channel.guild.members;
  // A thread has its channel's permissions, and the library finds none if it does not know that channel.
  const held = me && (channel.isThread() ? channel.parent : channel)?.permissionsFor(me);
  const asked = EVERY_PERMISSION.filter((each) => !channel.isThread() || each !== 'SendMessages');
  return held ? asked.filter((each) => !held.has(each)) : [];
}
