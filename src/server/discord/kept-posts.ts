import type { APIMessage } from 'discord.js';
import { BLANK_CAUSE } from '../../campaign/channel/index.ts';
import { readKeptPosts } from '../storage/discord-posts.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import type { Reader } from '../storage/tables.ts';

export const timeOf = (text: string): string => new Date(text).toISOString();

export const writtenAt = (message: APIMessage): string => timeOf(message.edited_timestamp ?? message.timestamp);

/** So many blank posts in a row are no accident. */
const BLANK_RUN = 3;

/** What is amiss with a channel whose latest posts all came blank. */
export async function blankTrouble(reader: Reader, channel: ChannelRow, round: number): Promise<string | null> {
  const latest = (await readKeptPosts(reader, channel, round)).filter(({ relayed }) => !relayed).slice(-BLANK_RUN);
  if (latest.length === 0 || !latest.every(({ blank }) => blank)) return null;
  return `Every recent message is blank. ${BLANK_CAUSE}, and ask the players to post again.`;
}
