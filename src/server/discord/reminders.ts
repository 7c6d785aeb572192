import { splitMessage } from '../../campaign/dispatch/index.ts';
import { lookUp } from '../../kernel/index.ts';
import type { OrderNote } from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow } from '../api/index.ts';
import { readCampaign, viewText, type OpenCampaign } from '../campaigns/open.ts';
import { readRows } from '../campaigns/order-rows.ts';
import type { Context } from '../context.ts';
import { channelsOf, findChannel, updateChannel } from '../storage/discord-channels.ts';
import { writeLetter, type Letter } from '../storage/discord-letters.ts';
import { readLinks } from '../storage/discord-links.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import { gamesBeforeDeadline } from '../storage/games.ts';
import type { GameRow } from '../storage/tables.ts';
import { secondsAfter, timeText } from '../time.ts';
import { openingOf } from './links.ts';
import { playersOf } from './people.ts';
import { someOf } from './text.ts';

/** Callsigns by Discord user. Those with no known player are under undefined. */
type ByPlayer = Map<string | undefined, string[]>;

/** Where a side's orders stand. */
export interface Muster {
  rows: Map<string, OrderRow>;
  missing: string[];
  problems: OrderNote[];
}

export async function musterOf(context: Context, campaign: OpenCampaign, side: string): Promise<Muster> {
  const rows = await readRows(context.database.reader, campaign, { side });
  const orders = [...rows.values()].flatMap(({ order }) => order ?? []);
  const problems = [...rows.values()].flatMap(({ problem }) => problem ?? []);
  return { rows, ...(await context.workers.run('muster', { view: viewText(campaign, side), orders, problems })) };
}

/** Sends the reminders that are due. Nobody is called missing while their channel has posts that are yet to be read. */
export async function remindMissing(context: Context, isAbreast: (channel: ChannelRow) => boolean): Promise<void> {
  const { reader } = context.database;
  for (const { attempt, ...row } of await gamesBeforeDeadline(reader, context.now())) {
    const name = `${row.round} ${attempt}`;
    const channels = await channelsOf(reader, row.id);
    for (const channel of channels) {
      if (channel.reminded === name || !isAbreast(channel) || !(await isDue(context, row, channel))) continue;
      const campaign = await readCampaign(context, row.id);
      const missing = await missingFrom(context, campaign, channel, channels);
      await context.database.change(row.id, async (writer, { revision, deadline }) => {
        if (revision !== row.revision || deadline !== row.deadline || deadline === null) return;
        if ((await findChannel(writer, channel.channel))?.reminded === name) return;
        const address = channel.channel;
        await updateChannel(writer, address, { reminded: name });
        for (const [part, letter] of lettersFor(row.round, deadline, missing).entries())
          await writeLetter(
            writer,
            row,
            { key: `reminder ${name} ${address} ${part}`, address, now: context.now() },
            letter,
          );
      });
    }
  }
}

async function isDue(context: Context, row: GameRow, channel: ChannelRow): Promise<boolean> {
  const { reader } = context.database;
  const { remindHours } = await readLinks(reader, row.id);
  if (remindHours === null || row.deadline === null) return false;
  // In a short round, the usual notice would come before anyone had had time to post.
  const halfSeconds = (Date.parse(row.deadline) - Date.parse(await openingOf(reader, row, channel))) / 2000;
  return secondsAfter(row.deadline, -Math.min(remindHours * 3600, halfSeconds)) <= context.now();
}

/** A channel's missing units, by player. A whole side's channel speaks for the battlegroups that have none. */
async function missingFrom(
  context: Context,
  campaign: OpenCampaign,
  channel: ChannelRow,
  channels: ChannelRow[],
): Promise<ByPlayer> {
  const players = await playersOf(context.database.reader, campaign);
  const own = channels.filter(({ side }) => side === channel.side);
  const channelOf = (name: string | null | undefined) => own.find(({ battlegroup }) => battlegroup === name);
  const byPlayer: ByPlayer = new Map();
  for (const id of (await musterOf(context, campaign, channel.side)).missing) {
    const unit = lookUp(campaign.state.units, id);
    if (!unit || (channelOf(unit.battlegroup) ?? channelOf(null)) !== channel) continue;
    const player = players.get(unit);
    byPlayer.set(player, [...(byPlayer.get(player) ?? []), id]);
  }
  return byPlayer;
}

/** A mention and a callsign take over 20 characters, so no message passes Discord's limit of 100 users. */
function lettersFor(round: number, deadline: string, byPlayer: ByPlayer): Letter[] {
  if (byPlayer.size === 0) return [];
  const unplayed = byPlayer.get(undefined);
  const lines = [
    `⏰ Orders for round ${round} are due ${timeText(deadline)}. These units still have none that can be followed:`,
    ...[...byPlayer].flatMap(([user, units]) => (user === undefined ? [] : `<@${user}> ${someOf(units)}`)),
    ...(unplayed ? [`With no player here: ${someOf(unplayed)}`] : []),
  ];
  return splitMessage(lines.join('\n')).map((content) => ({
    content,
    ping: [...byPlayer.keys()].flatMap((user) => (user !== undefined && content.includes(`<@${user}>`) ? user : [])),
    expires: deadline,
  }));
}
