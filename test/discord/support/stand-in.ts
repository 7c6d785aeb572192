import { once } from 'node:events';
import { createServer } from 'node:http';
import { Gateway } from './gateway.ts';
import { BOT, FORUM, Guild, GUILD, PRIVATE_THREAD, PUBLIC_THREAD, TEXT } from './guild.ts';
import { BOT_ROUTES, findRoute, OPEN_ROUTES } from './rest.ts';
import { faultsOf, pingsOf, readBody, Refusal } from './rules.ts';

export const TOKEN = 'a-token-for.the.stand-in';
const REQUIRES_TAG = 1 << 4;
const FORWARD = 1;

/** As much of Discord as the bot uses, on loopback: its REST API, its gateway and its attachments. */
export class StandIn {
  guild = new Guild((type, data) => this.gateway.dispatch(type, data));
  /** The messages in each channel and thread. */
  channels = new Map();
  webhooks = new Map();
  interactions = new Map();
  attachments = new Map();
  /** Each request, as "METHOD /path". */
  requests = [];
  /** The limits that were broken. */
  faults = [];
  /** Given a request, says what befalls it: `429`, `500`, `dropped` before it is done, or `unanswered` after. */
  mishap = () => null;
  #pauses = new Map();
  #ahead = 0;
  #last = 0;

  async start() {
    this.server = createServer((request, response) => void this.#serve(request, response));
    this.gateway = new Gateway(this.server, { token: TOKEN, welcome: (id) => this.#welcome(id) });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  close() {
    this.gateway.drop();
    this.server.close().closeAllConnections();
  }

  /** The time for Discord and the servers alike. */
  clock = () => new Date(Date.now() + this.#ahead);

  skip(hours) {
    this.#ahead += hours * 3_600_000;
  }

  #stamp() {
    this.#last = Math.max(this.#last + 1, this.clock().getTime());
    return {
      id: String(BigInt(this.#last - Date.UTC(2015, 0, 1)) << 22n),
      timestamp: new Date(this.#last).toISOString().replace('Z', '000+00:00'),
    };
  }

  #add(place) {
    const { id } = this.#stamp();
    this.channels.set(id, []);
    return this.guild.add({ id, ...place });
  }

  channel(name) {
    return this.#add({ name, type: TEXT, permission_overwrites: [] });
  }

  /** Given `tags`, each of its posts must have one. */
  forum(name, { tags = [] } = {}) {
    const available_tags = tags.map((tag) => ({ id: this.#stamp().id, name: tag, moderated: false }));
    const flags = tags.length > 0 ? REQUIRES_TAG : 0;
    return this.#add({ name, type: FORUM, permission_overwrites: [], available_tags, flags });
  }

  /** A thread under a channel, or a post in a forum. */
  thread(parent, name, { secret = false } = {}) {
    return this.#add({
      ...{ name, type: secret ? PRIVATE_THREAD : PUBLIC_THREAD, parent_id: parent },
      last_message_id: null,
      thread_metadata: { archived: false, locked: false, archive_timestamp: this.clock().toISOString() },
    });
  }

  /** The channel of a user's direct messages with the bot. */
  directTo(user) {
    const id = String(BigInt(user) + 1_000_000n);
    if (!this.channels.has(id)) this.channels.set(id, []);
    return id;
  }

  /** A webhook's URL as Discord shows it. A server keeps only the id and token, and calls the stand-in with them. */
  webhook(channel) {
    const { id } = this.#stamp();
    this.webhooks.set(id, { channel, token: `secret-of-the-webhook-${id}` });
    return `https://discord.com/api/webhooks/${id}/secret-of-the-webhook-${id}`;
  }

  attachment(filename, bytes, more = {}) {
    const { id } = this.#stamp();
    this.attachments.set(`/attachments/${id}/${filename}`, bytes);
    const url = `${this.url}/attachments/${id}/${filename}?ex=1`;
    return { id, filename, url, size: bytes.length, content_type: 'image/png', ...more };
  }

  post(author, channel, content, more = {}) {
    const blank = { type: 0, guild_id: GUILD, edited_timestamp: null, attachments: [], embeds: [], mentions: [] };
    const message = { ...blank, ...this.#stamp(), channel_id: channel, author, content, ...more };
    this.channels.get(channel).push(message);
    const place = this.guild.places.get(channel) ?? {};
    place.last_message_id = message.id;
    if (place.thread_metadata?.archived) this.guild.setThread(channel, { archived: false }, this.clock());
    this.#tell('MESSAGE_CREATE', message);
    return message;
  }

  #tell(type, message) {
    if (this.guild.may(message.channel_id, 'ViewChannel')) this.gateway.dispatch(type, message);
  }

  /** A forward has no words of its own, and its snapshot names no author. */
  forward(author, channel, { id, channel_id, content, attachments, embeds }) {
    return this.post(author, channel, '', {
      message_reference: { type: FORWARD, message_id: id, channel_id },
      message_snapshots: [{ message: { type: 0, content, attachments, embeds } }],
    });
  }

  /** What a role-play proxy makes of a post: a `character`'s copy without the tags, and then no post or files. */
  proxy(original, character, content) {
    const paths = original.attachments.map(({ url }) => new URL(url).pathname);
    const attachments = original.attachments.map(({ filename, content_type }, index) =>
      this.attachment(filename, this.attachments.get(paths[index]), { content_type }),
    );
    const copy = this.post(character, original.channel_id, content, { webhook_id: character.id, attachments });
    for (const path of paths) this.attachments.delete(path);
    this.remove(original);
    return copy;
  }

  edit(message, content) {
    this.#tell('MESSAGE_UPDATE', Object.assign(message, { content, edited_timestamp: this.#stamp().timestamp }));
  }

  remove({ id, channel_id: channel }) {
    this.channels.set(
      channel,
      this.channels.get(channel).filter((message) => message.id !== id),
    );
  }

  /** Gives a slash command. What is returned gains `content` when it is answered. */
  command(user, channel, name, callsign) {
    const { id } = this.#stamp();
    const interaction = { at: Date.now() };
    this.interactions.set(`token-${id}`, interaction);
    this.gateway.dispatch('INTERACTION_CREATE', {
      ...{ id, type: 2, token: `token-${id}`, application_id: BOT.id, guild_id: GUILD, entitlements: [] },
      authorizing_integration_owners: {},
      channel: this.guild.places.get(channel) ?? { id: channel, type: TEXT },
      member: { user, roles: [], permissions: '0' },
      data: {
        id,
        type: 1,
        name,
        options: callsign && [{ type: 3, name: name === 'turns' ? 'code' : 'callsign', value: callsign }],
      },
    });
    return interaction;
  }

  /** What Sandtable has posted in a channel. */
  said(channel) {
    return this.channels.get(channel).filter(({ author }) => author === BOT);
  }

  answersTo({ id, channel_id: channel }) {
    return this.said(channel).filter(({ replyTo }) => replyTo === id);
  }

  contentsOf({ body, files }, repliedTo) {
    const faults = faultsOf(body, files);
    this.faults.push(...faults);
    if (faults.length > 0) throw new Refusal(400, 50_035, 'Invalid Form Body');
    return { content: body.content.trim(), files, pings: pingsOf(body, repliedTo) };
  }

  accept(channel, request, more) {
    const { nonce, message_reference: { message_id: replyTo } = {} } = request.body;
    const contents = this.contentsOf(
      request,
      this.channels.get(channel).find(({ id }) => id === replyTo),
    );
    return this.post(BOT, channel, '', { ...contents, nonce, replyTo, ...more });
  }

  #welcome(session) {
    const ready = {
      v: 10,
      user: BOT,
      application: { id: BOT.id, flags: 0 },
      guilds: [{ id: GUILD, unavailable: true }],
    };
    return [
      ['READY', { ...ready, session_id: session, resume_gateway_url: this.url.replace('http', 'ws') }],
      ['GUILD_CREATE', this.guild.describe()],
    ];
  }

  async #serve(request, response) {
    const { pathname, searchParams: query } = new URL(request.url, this.url);
    const line = `${request.method} ${decodeURIComponent(pathname).replace('/api/v10', '')}`;
    this.requests.push(line);
    const sent = await readBody(request).catch(() => null);
    const mishap = this.mishap(line);
    if (!sent || mishap === 'dropped') return request.socket.destroy();
    if (this.attachments.has(pathname)) return response.end(this.attachments.get(pathname));
    const { status, body, headers } = this.#reply(line, {
      ...sent,
      query,
      mishap,
      authorization: request.headers.authorization,
    });
    if (mishap === 'unanswered') return request.socket.destroy();
    response.writeHead(status, { ...(body && { 'content-type': 'application/json' }), ...headers });
    response.end(JSON.stringify(body, (key, value) => (key === 'files' ? undefined : value)));
  }

  #reply(line, request) {
    if (Date.now() < this.#pauses.get(line)) this.faults.push(`${line} did not wait out a 429.`);
    if (request.mishap === 500) return { status: 500 };
    if (request.mishap === 429) {
      this.#pauses.set(line, Date.now() + 200);
      const body = { message: 'You are being rate limited.', retry_after: 0.2, global: false };
      return { status: 429, body, headers: { 'retry-after': '1', 'x-ratelimit-scope': 'user' } };
    }
    try {
      const guarded = findRoute(BOT_ROUTES, line);
      if (guarded && request.authorization !== `Bot ${TOKEN}`) throw new Refusal(401, 0, '401: Unauthorized');
      const route = guarded ?? findRoute(OPEN_ROUTES, line);
      if (!route) throw new Refusal(404, 0, '404: Not Found');
      const body = route.handle(this, request, ...route.values);
      return { status: body ? 200 : 204, body };
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }
}
