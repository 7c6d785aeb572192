import type { DiscordBot } from '../api/index.ts';
import type { Context } from '../context.ts';
import { newId } from '../secrets.ts';
import { claimLease, releaseLease } from '../storage/discord-lease.ts';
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
    const claim = { holder: this.#holder, until: secondsAfter(now, LEASE_SECONDS), bot };
    const held = await claimLease(this.#context.database.reader, claim, now);
    this.#written = { data, renewAt: held ? secondsAfter(now, RENEW_AFTER_SECONDS) : '' };
    return held;
  }

  release(): Promise<void> {
    return releaseLease(this.#context.database.reader, this.#holder);
  }
}
