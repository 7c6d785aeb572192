import { botSchema, type DiscordBot } from '../api/discord.ts';
import { jsonColumn } from './codec.ts';
import type { Reader } from './tables.ts';

const botColumn = jsonColumn('discord_lease.data', botSchema);

/** Takes the lease if it has lapsed, or keeps it if it is this holder's, and says whether it did. */
export async function claimLease(
  reader: Reader,
  { holder, until, bot }: { holder: string; until: string; bot: DiscordBot },
  now: string,
): Promise<boolean> {
  const claim = { holder, until, data: botColumn.write(bot) };
  const held = await reader
    .insertInto('discord_lease')
    .values({ id: 1, ...claim })
    .onConflict((taken) =>
      taken
        .column('id')
        .doUpdateSet(claim)
        .where((row) => row.or([row('discord_lease.holder', '=', holder), row('discord_lease.until', '<=', now)])),
    )
    .returning('id')
    .executeTakeFirst();
  return held !== undefined;
}

export async function releaseLease(reader: Reader, holder: string): Promise<void> {
  await reader.updateTable('discord_lease').set({ until: '' }).where('holder', '=', holder).execute();
}

export async function clearLease(reader: Reader): Promise<void> {
  await reader.deleteFrom('discord_lease').execute();
}

/** What the server that holds the lease last said of the bot. */
export async function readBot(reader: Reader, now: string): Promise<DiscordBot> {
  const held = await reader.selectFrom('discord_lease').select('data').where('until', '>', now).executeTakeFirst();
  return held ? botColumn.read(held.data) : { state: 'off', channels: [] };
}
