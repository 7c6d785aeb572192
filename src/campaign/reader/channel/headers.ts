import { MINUTE, readStamp, TODAY, YESTERDAY } from '../../../formats/discord/index.ts';

const CLOCK = String.raw`\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.? ?m\.?| Uhr)?`;
const DATE = String.raw`\d{1,4}[./-] ?(?:\d{1,2}|[a-z]{3})[./-] ?\d{2,4}|(?:\d{1,2} [a-z]{3,9}|[a-z]{3,9} \d{1,2}),? \d{4}`;
const DAY = String.raw`${TODAY}|${YESTERDAY}|(?:last )?[a-z]{2,6}day(?:, (?:${DATE}))?|${DATE}`;
const DATED = String.raw`(?:${DAY}),?(?: (?:at|um|à|a las?|às|alle|om|o|kl\.?|в))? ${CLOCK}`;

/** A bare clock after a hyphen is too like ordinary text, so only Discord's own dash may go before one. */
const HEADERS = [
  String.raw`(?<author>[^:]*?) ?[—―] ?(?<sentAt>${DATED}|${DAY}|${CLOCK})`,
  String.raw`(?<author>.*?) ?(?:[—–•·?]|--?) ?(?<sentAt>${DATED})`,
  String.raw`(?<author>[^\s:]+) [–-] (?<sentAt>${CLOCK})`,
  String.raw`(?<author>[^:]+?) ?(?<sentAt>(?:Today|Yesterday) at ${CLOCK})`,
  String.raw`\[(?<sentAt>${DATED})\] (?<author>[^:]+)`,
].map((form) => new RegExp(`^${form}$`, 'i'));
const LONGEST_HEADER = 140;
const COMPACT = new RegExp(
  String.raw`^\[(?<sentAt>${DATED}|${CLOCK})\] ?(?:(?<author>[^:]{1,40}): ?)?(?<rest>.*)$`,
  'i',
);
/** Below a forward, where and when it was first posted. */
export const FORWARD_FOOT = new RegExp(String.raw`^(?:[^:]{0,100}[•·] ?)?(?:${DATED}|${DAY}|${CLOCK})$`, 'i');

export interface Header {
  /** Empty if the name is on a line above, and missing if it is the last post's. */
  author?: string;
  sentAt: string;
  /** The start of the post, where it shares the line. */
  rest?: string;
  /** What stands in brackets after the name. */
  tag?: string;
  /** The stamp comes first, in brackets. */
  bracketed: boolean;
  badged: boolean;
  /** A hyphen or a short dash parts the name from the stamp, where Discord has a long one. */
  hyphened: boolean;
}

function wholeHeader(line: string): RegExpExecArray | null {
  for (const form of HEADERS) {
    const match = form.exec(line);
    if (match) return match;
  }
  return null;
}

export function headerIn(line: string): Header | undefined {
  const isShort = line.length <= LONGEST_HEADER && /\d[:./-]\d|\d{4}$/.test(line);
  const whole = isShort ? wholeHeader(line.replaceAll('**', '')) : null;
  const { author, sentAt, rest } = (whole ?? COMPACT.exec(line))?.groups ?? {};
  if (sentAt === undefined) return undefined;
  const name = author?.replace(/ \[[^\]]{1,12}\],?$/, '');
  const bare = name?.replace(/^(?:APP|BOT) |(?:^| )(?:✓ ?)?(?:APP|BOT)$|(?<=[a-z])(?:APP|BOT)$/, '');
  return {
    author: bare,
    tag: author?.slice(name?.length).trim() || undefined,
    sentAt,
    rest,
    bracketed: line.startsWith('['),
    badged: bare !== name,
    hyphened: / [–-] /.test(line),
  };
}

const STORY = /^\W*(?:rp|role[- ]?play(?:ing)?|flavou?r(?: text)?|story)\b[^:\n]{0,20}(?::|\W*$)/i;
const FORM = /^\W*(?:unit )?call ?sign\b/i;
const DISCORD_YEARS = [2015, 2060] as const;
/** Discord gives a message a header of its own after a pause of about this long. */
const GROUPED = 10 * MINUTE;

/** Where a line that looks like a header stands. */
interface HeaderSurroundings {
  /** The last real header, and the last that had a name. */
  previous?: Header;
  named?: Header;
  /** The lines of the post so far, and the next after this one. */
  above: readonly string[];
  below: string;
}

const PLACE_FIELD =
  /^\W*(?:(?:unit|current|start|starting|end|ending|final) )?(?:move|movement|tracker|movement\/action tracker|destination|location|position|coords|coordinates|target|via|start|end|action)$/i;

/** On a numbered map a tile is written like a time: "Movement - 09.13", "BISON - 03:16". It is one unless Discord writes its headers so. */
function isTile({ author = '', sentAt, hyphened, bracketed }: Header, previous: Header | undefined): boolean {
  if (bracketed || !/^\d{1,2}[:.]\d\d$/.test(sentAt)) return false;
  if (PLACE_FIELD.test(author)) return true;
  if (!previous) return hyphened && !/\p{Ll}/u.test(author);
  return (hyphened && !previous.hyphened) || (sentAt.includes('.') && previous.sentAt.includes(':'));
}

/**
 * Whether a stamp is a player's own writing, as in a captain's log. Discord's are of our times, and all in one style.
 * A real header taken for a story would hide an order, so only a line that differs from Discord's is doubted.
 */
export function isStory(header: Header, { previous, named, above, below }: HeaderSurroundings): boolean {
  if (header.author === '' || FORM.test(header.rest ?? '') || (!header.rest && FORM.test(below))) return false;
  if (isTile(header, previous)) return true;
  const inStory = () => above.some((line) => STORY.test(line));
  // Outside a story, only a year can be out of place.
  if (!/\d{4}|[./-].+[./-]/.test(header.sentAt) && !inStory()) return false;
  const stamp = readStamp(header.sentAt);
  const before = previous && readStamp(previous.sentAt);
  const isBare = stamp.year === undefined && stamp.daysAgo === undefined && stamp.weekday === undefined;
  if (stamp.year !== undefined && (stamp.year < DISCORD_YEARS[0] || stamp.year > DISCORD_YEARS[1])) {
    // Some locales count the years from elsewhere, but then every header does.
    return before
      ? Math.abs(stamp.year - (before.year ?? 0)) > 1 && (before.year !== undefined || header.bracketed || inStory())
      : inStory();
  }
  if (!before) return (isBare || header.bracketed) && inStory();
  if (header.bracketed && named?.bracketed === false) {
    if (!isBare) return inStory();
    const pause = (stamp.clock ?? 0) - (before.clock ?? 0);
    const follows = stamp.halved === before.halved && pause >= 0 && pause <= GROUPED;
    return !follows && inStory();
  }
  return isBare && stamp.halved !== before.halved && inStory();
}
