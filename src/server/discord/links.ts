import type { DiscordSetup } from '../api/index.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import type { GameRow, Reader } from '../storage/tables.ts';
import type { Webhook } from './addresses.ts';

export type Destination = { channel: string } | { webhook: Webhook };

/** How a campaign is linked, apart from its orders channels. */
export interface Links extends Pick<DiscordSetup, 'staff' | 'remindHours'> {
  reports: ({ side: string } & Destination)[];
}

export async function readLinks(reader: Reader, game: string): Promise<Links> {
  const row = await reader.selectFrom('discord_links').select('data').where('game', '=', game).executeTakeFirst();
  return row ? (JSON.parse(row.data) as Links) : { reports: [], staff: [], remindHours: 24 };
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

/** A letter is addressed to an orders channel by its id, or to wherever a side's reports go when it is sent. */
export const reportsAddress = (side: string): string => `reports ${side}`;

export function destinationOf(links: Links, address: string): Destination | undefined {
  if (/^\d+$/.test(address)) return { channel: address };
  return links.reports.find(({ side }) => reportsAddress(side) === address);
}

/** Every place that a campaign posts to, each once. */
export function addressesOf({ reports }: Links, channels: readonly ChannelRow[]): string[] {
  const taken = new Set(reports.flatMap((report) => ('channel' in report ? report.channel : [])));
  return [
    ...reports.map(({ side }) => reportsAddress(side)),
    ...channels.map(({ channel }) => channel).filter((channel) => !taken.has(channel)),
  ];
}
