import type { OpenCampaign } from '../campaigns/open.ts';
import type { Context } from '../context.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import type { Person } from './people.ts';

/** A slash command, given in an orders channel. */
export interface Asking {
  context: Context;
  campaign: OpenCampaign;
  channel: ChannelRow;
  user: { id: string; name: string };
  person: Person;
  callsign: string | undefined;
  /** What links start with. */
  origin: string;
}
