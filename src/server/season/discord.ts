import type { OpenCampaign } from '../campaigns/open.ts';
import { ordersGreeting } from '../discord/notices.ts';
import { newId } from '../secrets.ts';
import { channelsOf, updateChannel } from '../storage/discord-channels.ts';
import { writeLetter } from '../storage/discord-letters.ts';
import { readLinks, writeLinks } from '../storage/discord-links.ts';
import type { Writer } from '../storage/tables.ts';
import type { SideMap } from './heirs.ts';

/** A channel takes one campaign's orders, so it is moved. What was posted in it before now is not read. */
export async function moveChannels(writer: Writer, from: string, to: string, sideFor: SideMap, now: string) {
  for (const { channel, side: old } of await channelsOf(writer, from)) {
    const side = sideFor(old);
    if (side === undefined) continue;
    await updateChannel(writer, channel, { game: to, side, since: now, reminded: null, trouble: null });
  }
}

/** The sides that have a channel, a webhook or a Tac-Com in Discord. */
export async function linkedSides(reader: Writer, game: string): Promise<Set<string>> {
  const { reports, staff } = await readLinks(reader, game);
  const links = [...reports, ...(await channelsOf(reader, game)), ...staff.flatMap(({ command }) => command ?? [])];
  return new Set(links.map(({ side }) => side));
}

/** Gives the next campaign the same Discord set-up. The old one keeps its own, for the reports that have yet to be posted. */
export async function carryDiscord(writer: Writer, from: string, next: OpenCampaign, sideFor: SideMap, now: string) {
  const { reports, staff, ...rest } = await readLinks(writer, from);
  const moved = <Link extends { side: string }>(link: Link): Link[] => {
    const side = sideFor(link.side);
    return side === undefined ? [] : [{ ...link, side }];
  };
  await writeLinks(writer, next.row.id, {
    ...rest,
    forumThreads: undefined,
    reports: reports.flatMap(moved),
    staff: staff.flatMap((person) =>
      person.command ? moved(person.command).map((command) => ({ ...person, command })) : person,
    ),
  });
  await moveChannels(writer, from, next.row.id, sideFor, now);
  for (const channel of await channelsOf(writer, next.row.id)) {
    const envelope = { key: `greeting ${newId()}`, address: channel.channel, now };
    await writeLetter(writer, next.row, envelope, { content: ordersGreeting(next, channel, now) });
  }
}
