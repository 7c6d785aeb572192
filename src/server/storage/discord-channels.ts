import type { Insertable, Updateable } from 'kysely';
import type { ChannelRow } from './discord-tables.ts';
import type { Reader, Writer } from './tables.ts';

const channels = (reader: Reader) => reader.selectFrom('discord_channels').selectAll();

export function everyChannel(reader: Reader): Promise<ChannelRow[]> {
  return channels(reader).execute();
}

export function channelsOf(reader: Reader, game: string): Promise<ChannelRow[]> {
  return channels(reader).where('game', '=', game).orderBy('channel').execute();
}

export function findChannel(reader: Reader, id: string): Promise<ChannelRow | undefined> {
  return channels(reader).where('channel', '=', id).executeTakeFirst();
}

export async function insertChannel(writer: Writer, row: Insertable<ChannelRow>): Promise<void> {
  await writer.insertInto('discord_channels').values(row).execute();
}

export async function updateChannel(reader: Reader, id: string, changes: Updateable<ChannelRow>): Promise<void> {
  await reader.updateTable('discord_channels').set(changes).where('channel', '=', id).execute();
}

/** Has a game's channels read from no earlier than some time. */
export async function restartChannels(writer: Writer, game: string, since: string): Promise<void> {
  await writer
    .updateTable('discord_channels')
    .set({ since })
    .where('game', '=', game)
    .where('since', '<', since)
    .execute();
}

export async function deleteChannels(writer: Writer, game: string): Promise<void> {
  await writer.deleteFrom('discord_channels').where('game', '=', game).execute();
}
