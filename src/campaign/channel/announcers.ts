import type { Message } from '../../formats/discord/index.ts';
import type { Campaign } from '../../rulesets/meta-campaign/index.ts';
import { postOf } from '../reader/channel/paste.ts';
import { readPosts, type ReadOptions } from '../reader/index.ts';
import { announcementIn, type Announcement } from './announcements.ts';

/** An announcement, and the place of its message in the channel. */
export interface PlacedAnnouncement extends Announcement {
  index: number;
  /** It comes from whoever runs the game. */
  heeded: boolean;
}

const PING = /@(?:everyone|here)\b/;
const CHATTER = /\b(?:can['’]?t wait|at last|finally|lol|yay|hyped?|woo+|i (?:think|guess|hope|heard))\b/i;
const EXAMPLE = /\b(?:examples?|e\.g\.|like (?:this|so)|template|format|copy this)/i;

export const showsExample = ({ text }: Message): boolean => EXAMPLE.test(text);

/** Setting the reader up costs as much as many posts do, so messages are read a batch at a time, as they are asked about. */
const BATCH = 200;

function orderFinder(
  campaign: Campaign,
  messages: readonly Message[],
  { fieldNames }: Pick<ReadOptions, 'fieldNames'>,
): (index: number) => boolean {
  const found = new Map<number, boolean>();
  return (index) => {
    if (!found.has(index)) {
      const start = index - (index % BATCH);
      const posts = messages
        .slice(start, start + BATCH)
        .map((message) => postOf(message.automatic ? { text: '', line: 1 } : message));
      const ordering = new Set(
        readPosts(campaign, posts, { fieldNames }).flatMap(({ unit, post }) => (unit === null ? [] : post)),
      );
      posts.forEach((post, offset) => found.set(start + offset, ordering.has(post)));
    }
    return found.get(index) === true;
  };
}

/**
 * A channel's announcements. Nothing in an export says who the GM is, so that is taken to be whoever announces a round
 * first and is no player, anyone who can ping everyone, and our own bot.
 */
export function marksIn(
  campaign: Campaign,
  messages: readonly Message[],
  wording: Pick<ReadOptions, 'fieldNames'>,
): PlacedAnnouncement[] {
  const holdsOrder = orderFinder(campaign, messages, wording);
  const found = messages.flatMap((message, index) => {
    const news = announcementIn(message.text);
    return news && (news.explicit || !holdsOrder(index)) ? { news, index, message } : [];
  });
  const stated = new Set(found.flatMap(({ news }) => (news.explicit && !news.reminding ? news.round : [])));
  // A bare heading may be anyone's, and closes a round only if it is all that the message says.
  const said = found.filter(
    ({ news, message }) =>
      news.explicit ||
      (!stated.has(news.round) &&
        (news.round <= campaign.round || /^\W*\w+ ?#?\d+\W*$/.test(message.text.slice(0, 200)))),
  );

  const roster = new Set(Object.values(campaign.units).flatMap(({ player }) => player ?? []));
  const players = new Map<string, boolean>();
  const senderOf = ({ author = '', authorId = '' }: Message) => `${authorId} ${author}`;
  const isPlayer = (message: Message) => {
    const sender = senderOf(message);
    const orders = (other: Message, index: number) =>
      senderOf(other) === sender && !showsExample(other) && holdsOrder(index);
    if (!players.has(sender)) players.set(sender, roster.has(message.authorId ?? '') || messages.some(orders));
    return players.get(sender) === true;
  };
  const firstOrder =
    said.length > 0
      ? messages.findIndex(
          (message, index) =>
            index >= (said.at(-1)?.index ?? 0) || (holdsOrder(index) && !announcementIn(message.text)),
        )
      : -1;
  const cutsNothing = (index: number) => index <= firstOrder;

  const announcers = new Set<string | undefined>();
  const hasOffice = ({ author, text, automatic }: Message) =>
    announcers.has(author) || automatic === 'sandtable' || PING.test(text);
  const earnsOffice = ({ news, index, message }: (typeof said)[number]) => {
    if (CHATTER.test(message.text)) return false;
    if (announcers.size > 0) {
      // A second GM may open the round that is known to be open.
      const isUnclaimed = !said.some((other) => other.news.round === news.round && hasOffice(other.message));
      return news.round === campaign.round && isUnclaimed && !isPlayer(message);
    }
    const isRegular = said.some((other) => other.message.author === message.author && other.news.round !== news.round);
    return isRegular || (news.round <= campaign.round && cutsNothing(index)) || !isPlayer(message);
  };
  /** A reminder may be all that an export shows of a round that opened before it starts. */
  const mayOpen = ({ news, index }: (typeof said)[number]) => {
    if (!news.reminding || news.round !== campaign.round || cutsNothing(index)) return true;
    const last = String.raw`(?:round|turn) ?#?${news.round - 1}`;
    const ended = new RegExp(
      String.raw`\b${last}\b.{0,20}\b(?:results?|report|closed|over|done|resolved)\b|: ${last}$`,
      'im',
    );
    return (
      found.some((other) => other.index < index && other.news.round < news.round) ||
      messages.slice(0, index + 1).some(({ text }) => ended.test(text))
    );
  };

  return said.flatMap((entry) => {
    const { news, index, message } = entry;
    const heeded = hasOffice(message) || earnsOffice(entry);
    if (heeded && message.author !== undefined) announcers.add(message.author);
    return mayOpen(entry) ? { ...news, index, heeded } : [];
  });
}
