import { InputError, LIMITS } from '../../kernel/index.ts';
import { withoutFence } from '../text.ts';
import { csvMessages } from './csv.ts';
import { jsonMessages } from './json.ts';
import type { Message } from './message.ts';
import { textMessages } from './text.ts';

export { readTime, timeOfId, type Message } from './message.ts';
export { DAY, HOUR, MINUTE, readStamp, type Stamp } from './stamps.ts';

/** The messages of a channel's export, oldest first, whichever tool wrote it. Null if the text is no export. */
export function readChannelExport(file: string): Message[] | null {
  const text = withoutFence(file.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
  if (/^\s*<(?:!doctype html|html)/i.test(text)) {
    throw new InputError('This is an HTML export, which cannot be read. Export the channel as JSON, CSV or text.');
  }
  const messages = jsonMessages(text) ?? csvMessages(text) ?? textMessages(text);
  if (messages && messages.length > LIMITS.messages) {
    throw new InputError(`An export may hold at most ${LIMITS.messages} messages. Export fewer days.`);
  }
  return messages && oldestFirst(messages);
}

/** Discord's own API gives the newest first, and a spreadsheet may have been sorted by anything. */
function oldestFirst(messages: Message[]): Message[] {
  if (messages.some(({ time }) => time === undefined)) return messages;
  return messages.sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
}
