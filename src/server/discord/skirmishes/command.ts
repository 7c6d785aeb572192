import type { APIDMChannel } from 'discord.js';
import type { Context } from '../../context.ts';
import type { Connection } from '../connection.ts';
import { bold } from '../text.ts';
import { noticeByBot } from './setup.ts';

/** What `/turns` says. It has a skirmish's notices sent to whoever gives the code that its table showed. */
export async function turnsAnswer(
  context: Context,
  connection: Connection,
  user: string,
  code: string,
): Promise<string> {
  const title = await noticeByBot(context, code, async () => {
    const body = { recipient_id: user };
    return (await connection.call<APIDMChannel>('post', '/users/@me/channels', { body })).id;
  });
  return [
    `I will send you a direct message when ${bold(title)} waits for you.`,
    "-# A first one is on its way. If it does not come, allow direct messages in this server's Privacy Settings.",
  ].join('\n');
}
