import { z } from 'zod';
import { discordSetupSchema } from '../api/discord.ts';
import { jsonColumn } from './codec.ts';
import type { Reader, Writer } from './tables.ts';

const webhookSchema = z.object({ id: z.string(), token: z.string(), thread: z.string().optional() });
/** All that is kept of a webhook's URL, so that the server never calls an address that it was given. */
export type Webhook = z.infer<typeof webhookSchema>;

export type Destination = { channel: string } | { webhook: Webhook };

const readersSchema = z.object({ side: z.string(), battlegroup: z.string().optional() });
/** Those whose reports go to a place: a side or, if it has a place of its own, one of its battlegroups. */
export type Readers = z.infer<typeof readersSchema>;

const linksSchema = discordSetupSchema.pick({ staff: true, remindHours: true }).extend({
  reports: z.array(
    z.union([readersSchema.extend({ channel: z.string() }), readersSchema.extend({ webhook: webhookSchema })]),
  ),
  /** The tokens of webhooks that Discord has said it does not know, which are never called again. */
  goneWebhooks: z.array(z.string()).optional(),
  /** The thread that the game posts in, by forum. */
  forumThreads: z.record(z.string(), z.string()).optional(),
});
/** How a campaign is linked, apart from its orders channels. */
export type Links = z.infer<typeof linksSchema>;

const linksColumn = jsonColumn('discord_links.data', linksSchema);

export async function readLinks(reader: Reader, game: string): Promise<Links> {
  const row = await reader.selectFrom('discord_links').select('data').where('game', '=', game).executeTakeFirst();
  return row ? linksColumn.read(row.data) : { reports: [], staff: [], remindHours: 24 };
}

export async function writeLinks(writer: Writer, game: string, links: Links): Promise<void> {
  const data = linksColumn.write(links);
  await writer
    .insertInto('discord_links')
    .values({ game, data })
    .onConflict((conflict) => conflict.column('game').doUpdateSet({ data }))
    .execute();
}
