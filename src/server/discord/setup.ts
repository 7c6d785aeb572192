import { revisionsOf } from '../../campaign/revisions.ts';
import { sameJson } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import type { Campaign } from '../../rulesets/meta-campaign/index.ts';
import type { BodyOf, DiscordSetup, DiscordStatus } from '../api/index.ts';
import { changeCampaign, readCampaign, sideNamed } from '../campaigns/open.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { noteChanges } from '../journal.ts';
import type { Actor } from '../seats/actor.ts';
import { newId } from '../secrets.ts';
import { channelsOf, deleteChannels, findChannel, insertChannel } from '../storage/discord-channels.ts';
import { readBot } from '../storage/discord-lease.ts';
import {
  dropLettersNotTo,
  dropLettersTo,
  retryLetters,
  unsentLetters,
  writeLetter,
} from '../storage/discord-letters.ts';
import { readLinks, writeLinks, type Links, type Readers } from '../storage/discord-links.ts';
import type { Writer } from '../storage/tables.ts';
import { readWebhook } from './addresses.ts';
import { blankTrouble } from './kept-posts.ts';
import { destinationOf, placeId, reportsAddress } from './links.ts';
import { ordersGreeting, reportsGreeting } from './notices.ts';
import { masked, mergedSetup, readSetupThings, setupThings } from './setup-revisions.ts';

export async function discordStatus(context: Context, game: string): Promise<DiscordStatus> {
  const { reader } = context.database;
  const { state } = await readCampaign(context, game);
  const { reports, staff, remindHours } = await readLinks(reader, game);
  const channels = await channelsOf(reader, game);
  const unsent = await unsentLetters(reader, game);
  const names = new Map([
    ...channels.map(
      ({ channel, side, battlegroup }) => [channel, `Orders of ${battlegroup ?? sideName(state, side)}`] as const,
    ),
    ...reports.map((report) => [reportsAddress(report), `Reports for ${nameOf(state, report)}`] as const),
  ]);
  const unread = await Promise.all(
    channels.map(async (row) => ({
      address: row.channel,
      trouble: row.trouble ?? (await blankTrouble(reader, row, state.round)),
    })),
  );
  const troubles = [...unsent, ...unread].flatMap(({ address, trouble }) =>
    trouble === null ? [] : `${names.get(address) ?? address}: ${trouble}`,
  );
  return {
    setup: {
      channels: channels.map(({ channel, side, battlegroup }) => ({ channel, side, battlegroup })),
      reports: reports.map(masked),
      staff,
      remindHours,
    },
    revisions: revisionsOf(setupThings({ channels, reports, staff, remindHours })),
    bot: await readBot(reader, context.now()),
    waiting: unsent.length,
    troubles: [...new Set(troubles)],
  };
}

export function changeSetup(
  context: Context,
  actor: Actor,
  { revisions, ...sent }: BodyOf<'PUT /api/campaigns/:game/discord'>,
): Promise<void> {
  const { game } = actor;
  return changeCampaign(context, game, async (writer, campaign) => {
    const { row, state } = campaign;
    const now = context.now();
    const before = await readSetupThings(writer, game);
    const setup = revisions ? mergedSetup(before, sent, revisions) : sent;
    const old = await readLinks(writer, game);
    const channels = setup.channels.map((channel) => ({ ...channel, side: sideNamed(state, channel.side) }));
    const links = linksFrom(state, setup, old);
    expectApart(channels, links);
    await writeLinks(writer, game, links);

    const added = await replaceChannels(writer, game, channels, now);
    await noteChanges(context, writer, actor, before, await readSetupThings(writer, game));
    await dropLettersNotTo(writer, game, [
      ...channels.map(({ channel }) => channel),
      ...links.reports.map(reportsAddress),
    ]);
    await retryLetters(writer, game, now);
    const greet = (address: string, content: string) =>
      writeLetter(writer, row, { key: `greeting ${newId()}`, address, now }, { content });
    for (const channel of added) await greet(channel.channel, ordersGreeting(campaign, channel, now));
    for (const report of links.reports) {
      const address = reportsAddress(report);
      if (!sameJson(report, destinationOf(old, address))) await greet(address, reportsGreeting(campaign, report));
    }
  });
}

const nameOf = (state: Campaign, { side, battlegroup }: Readers) => battlegroup ?? sideName(state, side);

function linksFrom(state: Campaign, { reports, staff, remindHours }: DiscordSetup, old: Links): Links {
  return {
    reports: reports.map((report) => {
      const { battlegroup } = report;
      const readers = { side: sideNamed(state, report.side), ...(battlegroup !== undefined && { battlegroup }) };
      if ('channel' in report) return { ...readers, channel: report.channel };
      const held = destinationOf(old, reportsAddress(readers));
      const webhook = report.webhook === null ? held && 'webhook' in held && held.webhook : readWebhook(report.webhook);
      if (webhook) return { ...readers, webhook };
      const form = 'https://discord.com/api/webhooks/…';
      throw new Declined('invalid', `The webhook for ${nameOf(state, readers)} must be a URL of the form ${form}`);
    }),
    staff: staff.map(({ command, ...person }) => ({
      ...person,
      command: command && { ...command, side: sideNamed(state, command.side) },
    })),
    remindHours,
  };
}

/** A place that two sides shared would show each what the other knows. */
function expectApart(channels: DiscordSetup['channels'], { reports }: Links): void {
  if (new Set(channels.map(({ channel }) => channel)).size < channels.length)
    throw new Declined('invalid', 'A channel is listed twice. If battlegroups share it, link it to their whole side.');
  if (new Set(reports.map(reportsAddress)).size < reports.length)
    throw new Declined('invalid', "A side's reports go to one place, and so do a battlegroup's.");
  const sides = new Map<string, string>();
  for (const link of [...channels, ...reports]) {
    const place = placeId(link);
    if ((sides.get(place) ?? link.side) !== link.side)
      throw new Declined('invalid', "Two sides cannot share a channel or webhook: each would see the other's map.");
    sides.set(place, link.side);
  }
}

/** Returns the channels that are new, or now serve other units. */
async function replaceChannels(
  writer: Writer,
  game: string,
  channels: DiscordSetup['channels'],
  now: string,
): Promise<DiscordSetup['channels']> {
  const old = await channelsOf(writer, game);
  await deleteChannels(writer, game);
  const added = [];
  for (const link of channels) {
    if (await findChannel(writer, link.channel))
      throw new Declined('conflict', `Channel ${link.channel} takes another campaign's orders. Unlink it there first.`);
    const kept = old.find(({ channel, side }) => channel === link.channel && side === link.side);
    if (kept?.battlegroup !== link.battlegroup) added.push(link);
    // What was meant for the side that had a channel must not reach the side that has it now.
    if (!kept) await dropLettersTo(writer, game, link.channel);
    await insertChannel(writer, { game, ...link, since: kept?.since ?? now, reminded: kept?.reminded });
  }
  return added;
}
