import { Refusal } from './rules.ts';

export const GUILD = '900000000000000001';
export const BOT = { id: '900000000000000002', username: 'Sandtable', discriminator: '0', bot: true };
export const [TEXT, PUBLIC_THREAD, PRIVATE_THREAD, FORUM] = [0, 11, 12, 15];

const BITS = {
  ViewChannel: 10n,
  SendMessages: 11n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  SendMessagesInThreads: 38n,
};
const MEMBER = 1;
const maskOf = (names) => String(names.reduce((mask, name) => mask | (1n << BITS[name]), 0n));

export const missingAccess = () => new Refusal(403, 50_001, 'Missing Access');
export const missingPermissions = () => new Refusal(403, 50_013, 'Missing Permissions');

/** One Discord server's channels and threads. The bot has what it was invited with, less what a channel denies it. */
export class Guild {
  /** Each channel and thread as Discord describes it. Direct messages are not among them. */
  places = new Map();
  /** The private threads that the bot has been added to. */
  joined = new Set();
  /** What AutoMod blocks. */
  banned = null;
  uploadsLimited = false;

  constructor(tell) {
    this.tell = tell;
  }

  add(place) {
    this.places.set(place.id, Object.assign(place, { guild_id: GUILD }));
    if (!place.thread_metadata) this.tell('CHANNEL_CREATE', place);
    else if (this.may(place.id, 'ViewChannel')) this.tell('THREAD_CREATE', { ...place, newly_created: true });
    return place.id;
  }

  /** Denies the bot just these in a channel and its threads. */
  deny(id, ...names) {
    const place = this.places.get(id);
    place.permission_overwrites = [{ id: BOT.id, type: MEMBER, allow: '0', deny: maskOf(names) }];
    this.tell('CHANNEL_UPDATE', place);
  }

  may(id, name) {
    const place = this.places.get(id);
    if (place?.type === PRIVATE_THREAD && !this.joined.has(id)) return false;
    if (place?.thread_metadata) return this.may(place.parent_id, name);
    const denied = BigInt(place?.permission_overwrites[0]?.deny ?? 0);
    return (denied & BigInt(maskOf(['ViewChannel', name]))) === 0n;
  }

  addBotTo(thread) {
    this.joined.add(thread);
    this.tell('THREAD_CREATE', this.places.get(thread));
  }

  /** Archives, locks or reopens a thread. */
  setThread(id, changes, time = new Date()) {
    const thread = this.places.get(id);
    Object.assign(thread.thread_metadata, changes, { archive_timestamp: time.toISOString() });
    if (this.may(id, 'ViewChannel')) this.tell('THREAD_UPDATE', thread);
  }

  /** The threads that the bot sees, the newest first. */
  threads(archived) {
    return [...this.places.values()]
      .filter(({ id, thread_metadata: data }) => data?.archived === archived && this.may(id, 'ViewChannel'))
      .reverse();
  }

  /** Refuses a new message from the bot as Discord would. */
  expectPostable(id, { body, files }) {
    const { type, thread_metadata: thread } = this.places.get(id) ?? {};
    if (type === FORUM) throw new Refusal(400, 50_008, 'Cannot send messages in a non-text channel');
    if (thread && !this.may(id, 'SendMessagesInThreads')) throw missingAccess();
    if (!thread && !this.may(id, 'SendMessages')) throw missingPermissions();
    if (body.message_reference && !this.may(id, 'ReadMessageHistory'))
      throw new Refusal(400, 160_002, 'Cannot reply without permission to read message history');
    this.expectAllowed(id, { body, files });
  }

  /** The same for what a new or edited message holds. A webhook needs no permissions. */
  expectAllowed(id, { body, files }, byWebhook = false) {
    if (this.places.get(id)?.thread_metadata?.locked) throw new Refusal(403, 160_005, 'Thread is locked');
    if (files.length > 0 && !byWebhook && !this.may(id, 'AttachFiles')) throw missingPermissions();
    if (files.length > 0 && this.uploadsLimited)
      throw new Refusal(403, 400_001, 'Access to file uploads has been limited for this guild');
    if (this.banned?.test(body.content)) throw new Refusal(400, 200_000, 'Message was blocked by automatic moderation');
  }

  /** What the gateway says of it to a new session, which includes the channels that the bot cannot see. */
  describe() {
    return {
      id: GUILD,
      name: 'Wargames',
      channels: [...this.places.values()].filter((place) => !place.thread_metadata),
      threads: this.threads(false),
      roles: [{ id: GUILD, name: '@everyone', permissions: maskOf(Object.keys(BITS)) }],
      members: [{ user: BOT, roles: [] }],
    };
  }
}
