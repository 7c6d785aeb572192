import { readTime, timeOfId, type Message } from '../../formats/discord/index.ts';
import { InputError } from '../../kernel/index.ts';

const squeeze = (stamp = '') => stamp.replace(/[\s[\]]/g, '').toLowerCase();

/**
 * Where a bound cuts a channel: the index of the first message that `since` takes, or of the first that `until` does not.
 * It is a message's id or link, a date or time, or a stamp just as the file writes it.
 */
export function cutAt(messages: readonly Message[], bound: string, end: 'since' | 'until'): number {
  const id = /(?:^|\/)(\d{1,20})$/.exec(bound.trim())?.[1];
  const isNamed = (message: Message) => message.id === (id ?? null) || squeeze(message.sentAt) === squeeze(bound);
  const named = end === 'since' ? messages.findIndex(isNamed) : messages.findLastIndex(isNamed);
  if (named >= 0) return end === 'since' ? named : named + 1;
  if (messages.length === 0) return 0;

  const example = messages.find(({ sentAt }) => sentAt !== undefined)?.sentAt;
  if (example === undefined) throw new InputError('These messages have no dates or ids to cut them at.');
  if (!isTimed(messages)) {
    throw new InputError(
      `No message is stamped "${bound}". This file's dates follow a locale, so name one as the file does, like "${example}".`,
    );
  }
  const time = id !== undefined && id.length > 15 ? timeOfId(id) : typedTime(bound.trim(), end, messages);
  if (time === undefined) {
    throw new InputError(
      `"${bound}" is neither a message's id or link, nor a time like 2026-03-14 or 2026-03-14T18:00.`,
    );
  }
  return countBefore(messages, end === 'since' ? time : time + 1);
}

export const isTimed = (messages: readonly Message[]): boolean => messages.every(({ time }) => time !== undefined);

export const countBefore = (messages: readonly Message[], time: number): number =>
  messages.filter((message) => (message.time ?? 0) < time).length;

/** A time with no zone is by the file's own clock, and a bare date is the whole of that day. */
function typedTime(text: string, end: 'since' | 'until', messages: readonly Message[]): number | undefined {
  const whole = /^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T${end === 'since' ? '00:00' : '23:59:59.999'}` : text;
  // Summer time may start or end within the file.
  const nearby = messages[countBefore(messages, readTime(whole) ?? 0)] ?? messages.at(-1);
  return readTime(whole, /[+-]\d\d:\d\d$/.exec(nearby?.sentAt ?? '')?.[0]);
}
