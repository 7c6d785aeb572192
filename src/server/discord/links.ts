import type { DiscordSetup } from '../api/index.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import type { GameRow, Reader, Writer } from '../storage/tables.ts';
import type { Webhook } from './addresses.ts';

export type Destination = { channel: string } | { webhook: Webhook };

/** How a campaign is linked, apart from its orders channels. */
export interface Links extends Pick<DiscordSetup, 'staff' | 'remindHours'> {
  reports: (Readers & Destination)[];
}

/** Those whose reports go to a place: a side or, if it has a place of its own, one of its battlegroups. */
export interface Readers {
  side: string;
  battlegroup?: string | undefined;
}

export async function readLinks(reader: Reader, game: string): Promise<Links> {
  const row = await reader.selectFrom('discord_links').select('data').where('game', '=', game).executeTakeFirst();
  return row ? (JSON.parse(row.data) as Links) : { reports: [], staff: [], remindHours: 24 };
}

export async function writeLinks(writer: Writer, game: string, links: Links): Promise<void> {
  const data = JSON.stringify(links);
  await writer
    .insertInto('discord_links')
    .values({ game, data })
    .onConflict((conflict) => conflict.column('game').doUpdateSet({ data }))
    .execute();
}

export function channelsOf(reader: Reader, game: string): Promise<ChannelRow[]> {
  return reader.selectFrom('discord_channels').selectAll().where('game', '=', game).orderBy('channel').execute();
}

export function findChannel(reader: Reader, id: string): Promise<ChannelRow | undefined> {
  return reader.selectFrom('discord_channels').selectAll().where('channel', '=', id).executeTakeFirst();
}

/** From when a channel's posts are for the open round. */
export async function openingOf(reader: Reader, { id, round }: GameRow, { since }: ChannelRow): Promise<string> {
  const before = await reader
    .selectFrom('rounds')
    .select('published_at')
    .where((held) => held.and({ game: id, round: round - 1 }))
    .executeTakeFirst();
  const published = before?.published_at ?? since;
  return published > since ? published : since;
}

/** `armco`, or `armco:North`. */
export const readersId = ({ side, battlegroup }: Readers): string =>
  battlegroup === undefined ? side : `${side}:${battlegroup}`;

/** A letter is addressed to an orders channel by its id, or to wherever some readers' reports go when it is sent. */
export const reportsAddress = (readers: Readers): string => `reports ${readersId(readers)}`;

export function destinationOf(links: Links, address: string): Destination | undefined {
  if (/^\d+$/.test(address)) return { channel: address };
  return links.reports.find((report) => reportsAddress(report) === address);
}

/** What tells one place in Discord from another. */
export const placeId = (place: Destination): string =>
  'channel' in place ? place.channel : (place.webhook.thread ?? place.webhook.id);

/** A place that is linked more than once has one address, so that its letters keep their order and none comes twice. */
export function addressOf(place: Destination, reports: Links['reports']): string {
  const report = reports.find((each) => placeId(each) === placeId(place));
  return report ? reportsAddress(report) : placeId(place);
}

/** Every place that a campaign posts to, each once. */
export function addressesOf({ reports }: Links, channels: readonly ChannelRow[]): string[] {
  return [...new Set([...reports, ...channels].map((place) => addressOf(place, reports)))];
}
