import { revisionsOf } from '../../campaign/revisions.ts';
import { groupBy } from '../../kernel/lists.ts';
import { sideName } from '../../kernel/phrases.ts';
import type { DiscordBot, DiscordStatus } from '../api/index.ts';
import { readCampaign } from '../campaigns/open.ts';
import type { Context } from '../context.ts';
import { channelsOf } from '../storage/discord-channels.ts';
import { readBot } from '../storage/discord-lease.ts';
import { letterIn, refusedLetters, unsentLetters } from '../storage/discord-letters.ts';
import { readLinks, type Links } from '../storage/discord-links.ts';
import type { ChannelRow, LetterRow } from '../storage/discord-tables.ts';
import { blankTrouble } from './kept-posts.ts';
import { readersName, reportsAddress } from './links.ts';
import { lackText } from './permissions.ts';
import { masked, setupThings } from './setup-revisions.ts';

const NO_BOT =
  'The bot has no token, so nothing is read or posted in the channels that are linked to it. The host pastes one under Hosting, on the home page.';
const LONGEST_QUOTE = 60;

type Trouble = Pick<LetterRow, 'address' | 'trouble'>;

export async function discordStatus(context: Context, game: string): Promise<DiscordStatus> {
  const { reader } = context.database;
  const { state } = await readCampaign(context, game);
  const { reports, staff, remindHours } = await readLinks(reader, game);
  const channels = await channelsOf(reader, game);
  const bot = await readBot(reader, context.now());
  const unsent = await unsentLetters(reader, game);
  const refused = await refusedLetters(reader, game);
  const names = new Map([
    ...channels.map(
      ({ channel, side, battlegroup }) => [channel, `Orders of ${battlegroup ?? sideName(state, side)}`] as const,
    ),
    ...reports.map((report) => [reportsAddress(report), `Reports for ${readersName(state, report)}`] as const),
  ]);
  const unread = await Promise.all(
    channels.map(async (row) => ({
      address: row.channel,
      trouble: row.trouble ?? (await blankTrouble(reader, row, state.round)),
    })),
  );
  const troubles = [...lacking(bot, channels, reports), ...unsent, ...unread, ...losses(refused)].flatMap(
    ({ address, trouble }) => (trouble === null ? [] : `${names.get(address) ?? `Channel ${address}`}: ${trouble}`),
  );
  const needsBot = [...channels, ...reports].some((place) => 'channel' in place);
  return {
    setup: {
      channels: channels.map(({ channel, side, battlegroup }) => ({ channel, side, battlegroup })),
      reports: reports.map(masked),
      staff,
      remindHours,
    },
    revisions: revisionsOf(setupThings({ channels, reports, staff, remindHours })),
    bot,
    waiting: unsent.length,
    refused: refused.length,
    troubles: [...new Set([...(needsBot && bot.state === 'off' ? [NO_BOT] : []), ...troubles])],
  };
}

/** The permissions that the bot lacks in each place. It does not read where it only reports. */
function lacking(bot: DiscordBot, channels: ChannelRow[], reports: Links['reports']): Trouble[] {
  const lacksIn = (channel: string) => bot.channels.find(({ id }) => id === channel)?.lacks ?? [];
  return [
    ...channels.map(({ channel }) => ({ address: channel, trouble: lackText(lacksIn(channel)) })),
    ...reports.flatMap((report) => {
      if (!('channel' in report) || channels.some(({ channel }) => channel === report.channel)) return [];
      const lacks = lacksIn(report.channel).filter((each) => each !== 'ReadMessageHistory');
      return { address: reportsAddress(report), trouble: lackText(lacks) };
    }),
  ];
}

/** One line for all the letters that met the same fate in the same place, with the opening words of the first. */
function losses(refused: LetterRow[]): Trouble[] {
  return [...groupBy(refused, ({ address, trouble }) => `${address} ${trouble ?? ''}`).values()].flatMap(
    ([first, ...rest]) => {
      if (!first) return [];
      const [line = ''] = letterIn(first)
        .content.replace(/^[-#> ]+|[*`\\\u200b]/g, '')
        .split('\n');
      const quote = line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
      const more = rest.length > 0 ? `, and ${rest.length} more` : '';
      return { address: first.address, trouble: `${first.trouble ?? ''}: "${quote}"${more}.` };
    },
  );
}
