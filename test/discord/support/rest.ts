import { FORUM, missingAccess, missingPermissions, PRIVATE_THREAD, PUBLIC_THREAD } from './guild.ts';
import { expectCommands, Refusal } from './rules.ts';

const PRIVATE = 1 << 6;

function channelOf(discord, id) {
  if (!discord.channels.has(id)) throw new Refusal(404, 10_003, 'Unknown Channel');
  if (!discord.guild.may(id, 'ViewChannel')) throw missingAccess();
  return id;
}

function ownMessage(discord, channel, id) {
  const message = discord.said(channelOf(discord, channel)).find((said) => said.id === id);
  if (!message) throw new Refusal(404, 10_008, 'Unknown Message');
  return message;
}

/** A page of a channel's archived threads, in falling order of some `key`. */
function archivedPage({ guild }, query, { channel, type, key }) {
  if (!guild.may(channel, 'ReadMessageHistory')) throw missingAccess();
  const [before, limit] = [query.get('before'), Number(query.get('limit') ?? 50)];
  const threads = guild
    .threads(true)
    .filter((thread) => thread.parent_id === channel && thread.type === type && (!before || key(thread) < before))
    .sort((a, b) => key(b).localeCompare(key(a)));
  return { threads: threads.slice(0, limit), members: [], has_more: threads.length > limit };
}

function interactionOf(discord, token) {
  const interaction = discord.interactions.get(token);
  if (!interaction) throw new Refusal(404, 10_062, 'Unknown interaction');
  return interaction;
}

/** The routes that take the bot's token. */
export const BOT_ROUTES = {
  'GET /gateway/bot': (discord) => ({
    url: discord.url.replace('http', 'ws'),
    shards: 1,
    session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 },
  }),
  'PUT /applications/:id/commands'(discord, { body }) {
    expectCommands(body);
    return (discord.commands = body);
  },
  'POST /users/@me/channels': (discord, { body }) => ({ id: discord.directTo(body.recipient_id), type: 1 }),
  'GET /channels/:id': (discord, _request, channel) =>
    discord.guild.places.get(channelOf(discord, channel)) ?? { id: channel, type: 1 },
  'GET /guilds/:id/threads/active': ({ guild }) => ({ threads: guild.threads(false), members: [] }),
  'GET /channels/:id/threads/archived/public': (discord, { query }, channel) =>
    archivedPage(discord, query, {
      channel,
      type: PUBLIC_THREAD,
      key: (thread) => thread.thread_metadata.archive_timestamp,
    }),
  'GET /channels/:id/users/@me/threads/archived/private'(discord, { query }, channel) {
    if (discord.guild.places.get(channel).type === FORUM)
      throw new Refusal(400, 50_024, 'Cannot execute action on this channel type');
    return archivedPage(discord, query, { channel, type: PRIVATE_THREAD, key: ({ id }) => id });
  },
  'POST /channels/:id/threads'(discord, { body, files }, forum) {
    const { flags, available_tags: tags } = discord.guild.places.get(channelOf(discord, forum));
    if (!discord.guild.may(forum, 'SendMessages')) throw missingPermissions();
    if (flags && !tags.some(({ id }) => body.applied_tags?.includes(id)))
      throw new Refusal(400, 40_067, 'A tag is required to create a forum post in this channel');
    const thread = discord.thread(forum, body.name);
    discord.accept(thread, { body: body.message, files });
    return discord.guild.places.get(thread);
  },
  'GET /channels/:id/messages'(discord, { query }, channel) {
    const limit = Number(query.get('limit') ?? 50);
    if (limit > 100) throw new Refusal(400, 50_035, 'Invalid Form Body');
    const after = BigInt(query.get('after'));
    const later = discord.channels.get(channelOf(discord, channel)).filter(({ id }) => BigInt(id) > after);
    return discord.guild.may(channel, 'ReadMessageHistory') ? later.slice(0, limit).reverse() : [];
  },
  'POST /channels/:id/messages'(discord, request, channel) {
    const { nonce, enforce_nonce: enforced } = request.body;
    const first = enforced && discord.said(channelOf(discord, channel)).find((said) => said.nonce === nonce);
    if (first) return first;
    discord.guild.expectPostable(channelOf(discord, channel), request);
    return discord.accept(channel, request);
  },
  'PATCH /channels/:id/messages/:id'(discord, request, channel, id) {
    const message = ownMessage(discord, channel, id);
    if (discord.guild.places.get(channel)?.thread_metadata?.archived)
      throw new Refusal(400, 50_083, 'Thread is archived');
    discord.guild.expectAllowed(channel, request);
    return Object.assign(message, discord.contentsOf(request));
  },
  'DELETE /channels/:id/messages/:id': (discord, _request, channel, id) =>
    discord.remove(ownMessage(discord, channel, id)),
};

/** Those whose address holds a token of its own. */
export const OPEN_ROUTES = {
  'POST /webhooks/:id/:token'(discord, request, id, token) {
    const webhook = discord.webhooks.get(id);
    if (!webhook) throw new Refusal(404, 10_015, 'Unknown Webhook');
    if (webhook.token !== token) throw new Refusal(401, 50_027, 'Invalid Webhook Token');
    const channel = request.query.get('thread_id') ?? webhook.channel;
    if (discord.guild.places.get(channel)?.type === FORUM)
      throw new Refusal(400, 220_001, 'Webhooks posted to forum channels must have a thread_name or thread_id');
    discord.guild.expectAllowed(channel, request, true);
    const message = discord.accept(channel, request, { webhook_id: id });
    return request.query.get('wait') === 'true' ? message : undefined;
  },
  'POST /interactions/:id/:token/callback'(discord, { body }, _id, token) {
    const interaction = interactionOf(discord, token);
    if (interaction.acknowledged) throw new Refusal(400, 40_060, 'Interaction has already been acknowledged.');
    if (Date.now() - interaction.at > 3000) throw new Refusal(404, 10_062, 'Unknown interaction');
    Object.assign(interaction, { acknowledged: true, private: Boolean(body.data?.flags & PRIVATE) });
  },
  'PATCH /webhooks/:id/:token/messages/@original'(discord, request, _id, token) {
    const interaction = interactionOf(discord, token);
    if (!interaction.acknowledged) throw new Refusal(404, 10_015, 'Unknown Webhook');
    return Object.assign(interaction, discord.contentsOf(request));
  },
};

/** The handler for a request, and the values in its path. */
export function findRoute(routes, line) {
  for (const [name, handle] of Object.entries(routes)) {
    const match = new RegExp(`^${name.replace(/:\w+/g, '([^/]+)')}$`).exec(line);
    if (match) return { handle, values: match.slice(1) };
  }
  return null;
}
