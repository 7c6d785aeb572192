import { InputError, LIMITS } from '../../kernel/index.ts';
import { countOf } from '../memory.ts';
import { withoutFence, withPlainLineEnds } from '../text.ts';
import { csvMessages } from './csv.ts';
import { jsonMessages } from './json.ts';
import { expectFewEnough, type Message } from './message.ts';
import { oldestFirst } from './order.ts';
import { clockTimes } from './stamps.ts';
import { textMessages } from './text.ts';

export { isPictureName, isSaved, isTextName, LONG_POST, MOST_TEXT_BYTES } from './attachments.ts';
export { readTime, timeOfId, type Attachment, type Message } from './message.ts';
export { embedText, joinTexts } from './spoken.ts';
export { clockTimes, DAY, HOUR, MINUTE, readStamp, TODAY, YESTERDAY, type Stamp } from './stamps.ts';

function messagesByLine(text: string): Message[] | null {
  if (countOf(/\n/g, text) > LIMITS.lines)
    throw new InputError(`A channel may have at most ${LIMITS.lines} lines. Take fewer days.`);
  return csvMessages(text) ?? textMessages(text);
}

/** The messages of a channel's export, oldest first, whichever tool wrote it. Null if the text is no export. */
export function readChannelExport(file: string): Message[] | null {
  const text = withoutFence(withPlainLineEnds(file.replace(/^\uFEFF/, '')));
  if (/^\s*<(?:!doctype html|html)/i.test(text)) {
    throw new InputError('This is an HTML export, which cannot be read. Export the channel as JSON, CSV or text.');
  }
  const messages = jsonMessages(text) ?? messagesByLine(text);
  if (!messages) return null;
  expectFewEnough(messages.length);
  // Discord's own API gives the newest first, and a spreadsheet may have been sorted by anything.
  const times = messages.flatMap(({ time }) => time ?? []);
  if (times.length === messages.length) return oldestFirst(messages, times);
  const clocks = clockTimes([messages.map(({ sentAt = '' }) => sentAt)])?.[0];
  return clocks ? oldestFirst(messages, clocks) : messages;
}
