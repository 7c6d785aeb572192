import { sameJson } from '../../kernel/index.ts';
import type { Campaign } from '../../rulesets/meta-campaign/index.ts';
import type { BodyOf, DiscordSetup } from '../api/index.ts';
import { changeCampaign, sideNamed } from '../campaigns/open.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { noteChanges } from '../journal.ts';
import type { Actor } from '../seats/actor.ts';
import { newId } from '../secrets.ts';
import { channelsOf, deleteChannels, findChannel, insertChannel } from '../storage/discord-channels.ts';
import {
  clearRefusals,
  dropLettersNotTo,
  dropLettersTo,
  retryLetters,
  writeLetter,
} from '../storage/discord-letters.ts';
import { readLinks, writeLinks, type Links } from '../storage/discord-links.ts';
import type { Writer } from '../storage/tables.ts';
import { readWebhook } from './addresses.ts';
import { destinationOf, placeId, readersName, reportsAddress } from './links.ts';
import { ordersGreeting, reportsGreeting } from './notices.ts';
import { WEBHOOK_GONE } from './refusals.ts';
import { mergedSetup, readSetupThings } from './setup-revisions.ts';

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

/** Has the messages that Discord turned down sent again, or forgotten. */
export function settleRefusals(context: Context, game: string, resend: boolean): Promise<void> {
  return context.database.change(game, (writer) => clearRefusals(writer, game, resend ? context.now() : null));
}

function linksFrom(state: Campaign, { reports, staff, remindHours }: DiscordSetup, old: Links): Links {
  return {
    ...old,
    reports: reports.map((report) => {
      const { battlegroup } = report;
      const readers = { side: sideNamed(state, report.side), ...(battlegroup !== undefined && { battlegroup }) };
      if ('channel' in report) return { ...readers, channel: report.channel };
      const held = destinationOf(old, reportsAddress(readers));
      const webhook = report.webhook === null ? held && 'webhook' in held && held.webhook : readWebhook(report.webhook);
      if (report.webhook !== null && webhook && old.goneWebhooks?.includes(webhook.token))
        throw new Declined('invalid', `${readersName(state, readers)}: ${WEBHOOK_GONE}`);
      if (webhook) return { ...readers, webhook };
      const form = 'https://discord.com/api/webhooks/…';
      throw new Declined('invalid', `The webhook for ${readersName(state, readers)} must be a URL of the form ${form}`);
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
