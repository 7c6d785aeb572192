import type { APIChatInputApplicationCommandInteraction } from 'discord.js';
import { markdownText } from '../../campaign/report/index.ts';
import { LIMITS } from '../../kernel/index.ts';
import { readCampaign } from '../campaigns/open.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import type { Asking } from './asking.ts';
import { DiscordError, type Connection } from './connection.ts';
import { linkAnswer } from './link-command.ts';
import { ordersChannelOf } from './links.ts';
import { personOf } from './people.ts';
import { messageBody } from './sending.ts';
import { turnsAnswer } from './skirmishes/command.ts';
import { statusAnswer } from './status-command.ts';
import { oneMessage } from './text.ts';

export type Interaction = APIChatInputApplicationCommandInteraction;

const TEXT_OPTION = 3;
const IN_SERVERS = 0;
const DEFERRED = 5;
const PRIVATE = 1 << 6;
const ALREADY_ANSWERED = 40_060;

const command = (name: string, description: string, callsign: string) => ({
  name,
  description,
  contexts: [IN_SERVERS],
  options: [{ type: TEXT_OPTION, name: 'callsign', description: callsign, max_length: LIMITS.idLength }],
});

const COMMANDS = [
  command('status', 'Your unit, its order and the deadline. Only you see the answer', 'Another unit of your side'),
  command('link', 'Your own link to the map. Only you see the answer', 'The unit to claim, if you have none'),
  {
    name: 'turns',
    description: 'Get a direct message when a skirmish waits for you',
    contexts: [IN_SERVERS],
    options: [{ type: TEXT_OPTION, name: 'code', description: 'From Turn notices, in the game menu', required: true }],
  },
];

export async function registerCommands(connection: Connection, application: string): Promise<void> {
  await connection.call('put', `/applications/${application}/commands`, { body: COMMANDS });
}

/** Discord allows 3 seconds, so the command is acknowledged before anything is looked up. */
export async function answerCommand(
  context: Context,
  connection: Connection,
  origin: string,
  interaction: Interaction,
): Promise<void> {
  const { id, token, application_id: application } = interaction;
  const acknowledge = () =>
    connection.call('post', `/interactions/${id}/${token}/callback`, {
      auth: false,
      body: { type: DEFERRED, data: { flags: PRIVATE } },
    });
  await again(acknowledge).catch((error: unknown) => {
    if (!(error instanceof DiscordError && error.code === ALREADY_ANSWERED)) throw error;
  });
  const text = await answerTo(context, connection, origin, interaction).catch((error: unknown) => {
    if (error instanceof Declined) return markdownText(error.message);
    context.warn(error);
    return 'Something went wrong. Try again, and tell the GM if it goes on.';
  });
  const body = messageBody(oneMessage(text));
  await again(() =>
    connection.call('patch', `/webhooks/${application}/${token}/messages/@original`, { auth: false, body }),
  );
}

/** Makes a call once more if its connection drops. */
function again(call: () => Promise<unknown>): Promise<unknown> {
  return call().catch((error: unknown) => {
    if (error instanceof DiscordError && error.status === undefined) return call();
    throw error;
  });
}

async function answerTo(
  context: Context,
  connection: Connection,
  origin: string,
  { data, member, channel: place }: Interaction,
): Promise<string> {
  if (data.name === 'turns' && member) {
    const [code] = data.options ?? [];
    return turnsAnswer(context, connection, member.user.id, code && 'value' in code ? String(code.value) : '');
  }
  const { reader } = context.database;
  const channel = await ordersChannelOf(reader, place.id, 'parent_id' in place ? place.parent_id : undefined);
  if (!channel || !member) return "Use this in your battlegroup's orders channel.";
  const campaign = await readCampaign(context, channel.game);
  const user = { id: member.user.id, name: member.nick ?? member.user.global_name ?? member.user.username };
  const option = data.options?.find(({ name }) => name === 'callsign');
  const callsign = option && 'value' in option ? String(option.value).trim() : undefined;
  const person = await personOf(reader, campaign, user.id);
  const asking: Asking = { context, campaign, channel, user, person, callsign, origin };
  return data.name === 'link' ? linkAnswer(asking) : statusAnswer(asking);
}
