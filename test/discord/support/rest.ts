import { expectCommands, Refusal } from './rules.ts';

const PRIVATE = 1 << 6;

function channelOf(discord, id) {
  if (!discord.channels.has(id)) throw new Refusal(404, 10_003, 'Unknown Channel');
  if (discord.forbidden.has(id)) throw new Refusal(403, 50_001, 'Missing Access');
  return id;
}

function ownMessage(discord, channel, id) {
  const message = discord.said(channelOf(discord, channel)).find((said) => said.id === id);
  if (!message) throw new Refusal(404, 10_008, 'Unknown Message');
  return message;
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
  'GET /channels/:id/messages'(discord, { query }, channel) {
    const limit = Number(query.get('limit') ?? 50);
    if (limit > 100) throw new Refusal(400, 50_035, 'Invalid Form Body');
    const after = BigInt(query.get('after'));
    const later = discord.channels.get(channelOf(discord, channel)).filter(({ id }) => BigInt(id) > after);
    return later.slice(0, limit).reverse();
  },
  'POST /channels/:id/messages'(discord, request, channel) {
    const { nonce, enforce_nonce: enforced } = request.body;
    const first = enforced && discord.said(channelOf(discord, channel)).find((said) => said.nonce === nonce);
    return first || discord.accept(channelOf(discord, channel), request);
  },
  'PATCH /channels/:id/messages/:id': (discord, request, channel, id) =>
    Object.assign(ownMessage(discord, channel, id), discord.contentsOf(request)),
  'DELETE /channels/:id/messages/:id': (discord, _request, channel, id) =>
    discord.remove(ownMessage(discord, channel, id)),
};

/** Those whose address holds a token of its own. */
export const OPEN_ROUTES = {
  'POST /webhooks/:id/:token'(discord, request, id, token) {
    const webhook = discord.webhooks.get(id);
    if (webhook?.token !== token) throw new Refusal(404, 10_015, 'Unknown Webhook');
    const message = discord.accept(webhook.channel, request, { webhook_id: id });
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
