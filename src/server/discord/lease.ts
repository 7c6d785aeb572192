import type { DiscordBot } from '../api/index.ts';
import type { Context } from '../context.ts';
import { newId } from '../secrets.ts';
import { secondsAfter } from '../time.ts';

const LEASE_SECONDS = 30;
const RENEW_AFTER_SECONDS = 10;

/** The right to the gateway, which one of a database's servers has until it stops renewing it. */
export class Lease {
  readonly #context: Context;
  readonly #holder = newId();
  #written = { data: '', renewAt: '' };

  constructor(context: Context) {
    this.#context = context;
  }

  /** Takes or keeps the lease if it can, and leaves word of the bot for every server's page. */
  async hold(bot: DiscordBot): Promise<boolean> {
    const now = this.#context.now();
    const data = JSON.stringify(bot);
    if (data === this.#written.data && now < this.#written.renewAt) return true;
    const claim = { holder: this.#holder, until: secondsAfter(now, LEASE_SECONDS), data };
    const held = await this.#context.database.reader
      .insertInto('discord_lease')
      .values({ id: 1, ...claim })
      .onConflict((taken) =>
        taken
          .column('id')
          .doUpdateSet(claim)
          .where((row) =>
            row.or([row('discord_lease.holder', '=', this.#holder), row('discord_lease.until', '<=', now)]),
          ),
      )
      .returning('id')
      .executeTakeFirst()
      .then(Boolean);
    this.#written = { data, renewAt: held ? secondsAfter(now, RENEW_AFTER_SECONDS) : '' };
    return held;
  }

  async release(): Promise<void> {
    const lease = this.#context.database.reader.updateTable('discord_lease');
    await lease.set({ until: '' }).where('holder', '=', this.#holder).execute();
  }
}

export async function readBot(context: Context): Promise<DiscordBot> {
  const lease = context.database.reader.selectFrom('discord_lease').select('data');
  const held = await lease.where('until', '>', context.now()).executeTakeFirst();
  return held ? (JSON.parse(held.data) as DiscordBot) : { state: 'off', channels: [] };
}
