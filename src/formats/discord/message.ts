import { InputError, LIMITS } from '../../kernel/index.ts';

export interface Message {
  text: string;
  /** The line of its file that `text` starts on, from 1. */
  line: number;
  id?: string;
  author?: string;
  authorId?: string;
  /** What a copied header shows in brackets after the name. */
  tag?: string;
  /** As the file wrote it. */
  sentAt?: string;
  /** Milliseconds since 1970, where the file's dates can be read only one way. */
  time?: number;
  /** When it was last edited, likewise. */
  edited?: number;
  /** The names of its pictures, which are never fetched. */
  pictures?: string[];
  /** Where the export saved those that it did, from its own folder. */
  saved?: string[];
  /** Its other attachments. */
  attachments?: Attachment[];
  replyTo?: { id?: string; author?: string; text?: string };
  /** Whose it is, if no person's: Discord's notice of a pin or a call, our own words, or any other bot's or webhook's. */
  automatic?: 'discord' | 'sandtable' | 'bot';
  /** It has a sticker, a poll or a link's preview, so a lack of words is no sign that they were withheld. */
  decorated?: true;
}

export interface Attachment {
  name: string;
  /** A URL, or a path from the export's folder. */
  address?: string;
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const ISO = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?$/i;
const OLDER = /^(\d\d)-([a-z]{3})-(\d\d) (\d\d?):(\d\d) ([AP]M)$/i;

/** An ISO 8601 time, or `25-Mar-21 07:29 PM`. One that names no zone is in `zone`. */
export function readTime(text: string, zone = 'Z'): number | undefined {
  const [, date, clock = '', stated = zone] = ISO.exec(text) ?? [];
  const time = date === undefined ? olderTime(text) : Date.parse(`${date}T${clock}${stated.toUpperCase()}`);
  return Number.isNaN(time) ? undefined : time;
}

function olderTime(text: string): number {
  const [, day, name = '', year, hour, minute, half = ''] = OLDER.exec(text) ?? [];
  const month = MONTHS.indexOf(name.toLowerCase());
  const hours = (Number(hour) % 12) + (half.toUpperCase() === 'PM' ? 12 : 0);
  return month < 0 ? NaN : Date.UTC(2000 + Number(year), month, Number(day), hours, Number(minute));
}

const DISCORD_EPOCH = Date.UTC(2015, 0, 1);

/** When a message was sent, which the top bits of its id say. */
export const timeOfId = (id: string): number => Number(BigInt(id) >> 22n) + DISCORD_EPOCH;

export function expectFewEnough(messages: number): void {
  if (messages > LIMITS.messages)
    throw new InputError(`An export may hold at most ${LIMITS.messages} messages. Export fewer days.`);
}
