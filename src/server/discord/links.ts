import { sideName } from '../../kernel/phrases.ts';
import type { Campaign } from '../../rulesets/meta-campaign/index.ts';
import { findChannel } from '../storage/discord-channels.ts';
import { readLinks, type Destination, type Links, type Readers } from '../storage/discord-links.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import { publishedAt } from '../storage/rounds.ts';
import type { GameRow, Reader } from '../storage/tables.ts';

/** From when a channel's posts are for the open round. */
export async function openingOf(reader: Reader, { id, round }: GameRow, { since }: ChannelRow): Promise<string> {
  const published = (await publishedAt(reader, id, { round: round - 1 })) ?? since;
  return published > since ? published : since;
}

/** The orders channel that a place is or, for a thread, is under. One where another side gets its reports is no part of it. */
export async function ordersChannelOf(
  reader: Reader,
  place: string,
  parent: string | null | undefined,
): Promise<ChannelRow | undefined> {
  const own = await findChannel(reader, place);
  const above = own || !parent ? undefined : await findChannel(reader, parent);
  if (!above) return own;
  const { reports } = await readLinks(reader, above.game);
  return reports.some((report) => placeId(report) === place && report.side !== above.side) ? undefined : above;
}

export const readersName = (state: Campaign, { side, battlegroup }: Readers): string =>
  battlegroup ?? sideName(state, side);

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
