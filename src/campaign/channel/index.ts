import { readChannelExport, type Message } from '../../formats/discord/index.ts';
import { counted, InputError, listWords } from '../../kernel/index.ts';
import type { Campaign } from '../../rulesets/meta-campaign/index.ts';
import { readPosts, splitChannel, type Post, type ReadOptions } from '../reader/index.ts';
import { announcementIn } from './announcements.ts';
import { countBefore, cutAt, isTimed } from './bounds.ts';

export { whenSent, type Pasting, type Sending } from './sending.ts';

export interface Period {
  /** The first and last messages to read: each an id, a link or a time. */
  since?: string;
  until?: string;
}

export interface ChannelOptions extends Period, Pick<ReadOptions, 'fieldNames'> {
  source?: string;
  /** When the round opened, in ISO 8601, if that is on record. */
  opened?: string;
}

/** How much of an export was read. */
export interface Selection {
  read: number;
  leftOut: number;
  summary: string;
}

/** Where a round starts or ends among some messages, and what marks it. */
interface Cut {
  index: number;
  mark: string;
}

/** The open round's posts in a file: all of a copied channel, and of an export only that round's. */
export function roundPosts(
  campaign: Campaign,
  text: string,
  options: ChannelOptions = {},
): { posts: Post[]; selection?: Selection } {
  const { since, until, source } = options;
  const exported = readChannelExport(text);
  const messages: Message[] = exported ?? splitChannel(text, source);
  // A file of short notation beside an export has no dates, and is all of this round.
  if (!exported && ((since ?? until) === undefined || messages.every(({ sentAt }) => !sentAt)))
    return { posts: messages };

  const start =
    since === undefined
      ? exported && openingOf(campaign, messages, options)
      : { index: cutAt(messages, since, 'since'), mark: since };
  const first = start?.index ?? 0;
  const end =
    until === undefined
      ? exported && closingOf(campaign, messages, first, options)
      : { index: cutAt(messages, until, 'until'), mark: until };
  const last = end?.index ?? messages.length;
  if (last < first)
    throw new InputError(`${end?.mark ?? ''} comes before ${start?.mark ?? ''}, so no message is between.`);

  const posts = messages.slice(first, last).filter(({ automatic }) => !automatic);
  const leftOut = [
    [first, `from before ${start?.mark ?? ''}`],
    [messages.length - last, `from after ${end?.mark ?? ''}`],
    [last - first - posts.length, 'from bots or from Discord itself'],
  ] as const;
  const reasons = leftOut.filter(([count]) => count > 0).map(([count, why]) => `${count} ${why}`);
  const summary = [
    `Read ${posts.length} of ${counted(messages.length, 'message')}, leaving out ${listWords(reasons) || 'none'}.`,
    ...(start || !exported
      ? []
      : [`Nothing announces round ${campaign.round}, so earlier rounds' orders may be among them.`]),
  ].join(' ');
  return {
    posts: posts.map((post) => (source === undefined ? post : { ...post, source })),
    selection: { read: posts.length, leftOut: messages.length - posts.length, summary },
  };
}

const holdsOrder = (campaign: Campaign, message: Message, { fieldNames }: ChannelOptions) =>
  readPosts(campaign, [message], { fieldNames }).some(({ unit }) => unit !== null);

function openingOf(campaign: Campaign, messages: readonly Message[], options: ChannelOptions): Cut | null {
  const { round } = campaign;
  if (options.opened !== undefined && isTimed(messages)) {
    return { index: countBefore(messages, Date.parse(options.opened)), mark: `round ${round} opened` };
  }
  const said = messages.map(({ text }) => announcementIn(text));
  const opens = (index: number) => said[index]?.round === round && said[index].explicit;
  // A round that was rolled back is announced again by the same person. From anyone else, it is an echo.
  const announcer = messages.find((_, index) => opens(index))?.author;
  const explicit = messages.findLastIndex(({ author }, index) => author === announcer && opens(index));
  // A bare heading is repeated by reminders and by players, so it is the first since the round before that counts.
  const earlier = said.findLastIndex((news) => news?.explicit && news.round < round);
  const heads = (message: Message, index: number) =>
    index > earlier && said[index]?.round === round && !holdsOrder(campaign, message, options);
  const index = explicit >= 0 ? explicit : messages.findIndex(heads);
  const message = messages[index];
  // The announcement is not read: it may show an order as an example.
  return message ? { index: index + 1, mark: `round ${round} was announced (line ${message.line})` } : null;
}

function closingOf(
  campaign: Campaign,
  messages: readonly Message[],
  first: number,
  options: ChannelOptions,
): Cut | null {
  const announcer = messages.slice(0, first).findLast(({ text }) => announcementIn(text))?.author;
  const opensLater = (message: Message, index: number) => {
    const { text, author } = message;
    const news = index < first ? null : announcementIn(text);
    if (news === null || news.round <= campaign.round) return false;
    if (!news.explicit) return /^\W*\w+ ?#?\d+\W*$/.test(text.slice(0, 200));
    // A player's role-play may say anything.
    return author === announcer || !holdsOrder(campaign, message, options);
  };
  const index = messages.findIndex(opensLater);
  const message = messages[index];
  return message ? { index, mark: `a later round was announced (line ${message.line})` } : null;
}
