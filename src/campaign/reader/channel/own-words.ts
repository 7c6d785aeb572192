import type { Message } from '../../../formats/discord/index.ts';

// What Sandtable itself writes in a channel, which a CSV, a text export or a paste does not tell from anyone else's words.
// The bot's tests pass all that it says through here.

const SIGN = /^(?:[✅❌⏳❓↩⏭🔒⏰⚠]\uFE0F?|:[a-z_]+:) ?/u;
const oneOf = (...forms: string[]) => new RegExp(`^(?:${forms.join('|')})$`);

/** Lines that nobody else would write. */
const SURE = oneOf(
  String.raw`Did you mean (?:this|one of these)\?`,
  String.raw`.+ holds unless you edit your post or post again\.`,
  String.raw`.+ If it is an order, post it plainly, or ask your Tac-Com\.`,
  String.raw`These words were not read: ".+`,
  String.raw`.+ stands \(.*\)\. Post again to replace it\.`,
  String.raw`.+ This is kept, but cannot be followed yet\. .+`,
  String.raw`.+ is no longer in this post\. .+`,
  String.raw`\d+ pictures? kept for the Tac-Com\.`,
  String.raw`There is more than one message can hold\.`,
  String.raw`This (?:post is not from the open round|(?:came|was edited) after the deadline for round \d+), so it changes nothing\. .+`,
  String.raw`Orders for round \d+ are due .+ These units still have none that can be followed:`,
  String.raw`Discord would not take the answer to this post\. .+`,
  String.raw`News of .+ will be posted in this thread\.`,
  String.raw`This channel now takes the orders of .+`,
  String.raw`Post as you always have, and I will answer .+`,
  String.raw`/status shows your unit, and /link .+`,
  String.raw`Reports on .+ will be posted here, as .+ saw it\.`,
  String.raw`The GM has rolled back round \d+\. Its report no longer stands\. .+`,
  String.raw`Round \d+: (?:what was ordered|how it ended|the full report)`,
  String.raw`The planning map, to draw your next orders on`,
  String.raw`.+: map \d+ of \d+ for round \d+`,
);
/** Lines of ours that a GM might write as well. */
const NOTICE = oneOf(
  String.raw`Round \d+ is open\.(?: Orders are due .+)?`,
  String.raw`Orders for round \d+ are (?:closed\.|due .+)`,
  String.raw`The campaign has ended\.`,
);
/** Under a line that is surely ours: a reading that is offered, or a player who is reminded. */
const LISTED = /^(?:[-•] `|<?@|With no player here: )/;
const REPORT_TITLE = /^.+: round \d+\n(?:GM's copy|Spectators' copy|As seen by .+)$/;
const REPORT_LINE = /^.{1,80} \(.+, (?:destroyed|\d+\/\d+ [^,]+), .+?\)|^Key: \w+$|\([MF]C-\d+(?:, [MF]C-\d+)*\)$/;

/** A line as Discord shows it, which is how it is copied. */
const shown = (line: string) =>
  line
    .trim()
    .replace(/^(?:-#|#{1,3}|[-•]) /, '')
    .replace(/[*`\\\u200b]| ?\(edited\)$/g, '');
const isSure = (line: string) => SURE.test(shown(line).replace(SIGN, ''));
const isReportLine = (line: string) => REPORT_LINE.test(shown(line).slice(0, 400));
const linesOf = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** A headline, a dispatch or a story, by its first and last lines, whether the bot posted it or a person did. */
const isDispatch = (first: string, last: string) =>
  /^From the GM, in round \d+$/.test(first) ||
  (/: (?:dispatch for )?round \d+(?: \(\d+ of \d+\))?$/.test(first) &&
    /, (?:destroyed|\d+\/\d+ (?:FS|Hits?))\.|^(?:A line that ends in … goes on in|The rest is in) the (?:full report|dispatches)/.test(
      last,
    ));

/** How like ours a message is, from its first line to its last. A person's words below ours make it theirs. */
function likeness(text: string): 'sure' | 'likely' | 'report' | null {
  const lines = linesOf(text);
  const [first = '', second = ''] = lines;
  const title = shown(first);
  if (title.includes('round ')) {
    if (isDispatch(title, shown(lines.at(-1) ?? ''))) return 'sure';
    if (REPORT_TITLE.test(`${title}\n${shown(second)}`)) return 'report';
  }
  const isOurs = (line: string) => SIGN.test(line) || isSure(line) || NOTICE.test(shown(line));
  if (!isOurs(first)) return null;
  // A copy loses the marks of a list, so a reading is known by the line of ours that follows it.
  const lastSure = lines.findLastIndex(isSure);
  const fits = (line: string, index: number) =>
    index < lastSure || isOurs(line) || (lastSure >= 0 && LISTED.test(line));
  if (!lines.every(fits)) return null;
  return lastSure >= 0 ? 'sure' : 'likely';
}

/** Whether a text is surely one of Sandtable's own messages, whoever repeats it. */
export const isOwnWords = (text: string): boolean => likeness(text) === 'sure';

/** The same messages, with Sandtable's answers, notices, reminders and reports marked as its own. */
export function markOwnWords(messages: readonly Message[]): Message[] {
  const likenesses = messages.map(({ text }) => likeness(text));
  const bots = ownAuthors(messages, likenesses);
  let reporter: string | undefined;
  return messages.map((message, index) => {
    const { author = '', text, automatic } = message;
    const like = likenesses[index];
    const isBot = bots.has(author) && (automatic === 'bot' || like !== null || /^sandtable\b/i.test(author));
    // A long report comes in parts. A person who posts one may go on to give an order.
    const inReport = like === 'report' || (reporter === author && linesOf(text).some(isReportLine));
    const last = inReport ? (linesOf(text).at(-1) ?? '') : '';
    const isReport = inReport && (automatic === 'bot' || isReportLine(last) || /^[>#]|[.]$/.test(last));
    if (inReport) reporter = author;
    else if (reporter === author) reporter = undefined;
    const isOurs = like === 'sure' || (like === 'report' ? isReport : isBot || isReport);
    return isOurs && message.author !== undefined ? { ...message, automatic: 'sandtable' } : message;
  });
}

/** The authors who are our bot, under whatever name it was given. */
function ownAuthors(messages: readonly Message[], likenesses: readonly ReturnType<typeof likeness>[]): Set<string> {
  const tallies = new Map<string, { lead: number; badged: boolean; proven: boolean }>();
  messages.forEach((message, index) => {
    const { author = '', automatic } = message;
    const tally = tallies.get(author) ?? { lead: 0, badged: false, proven: false };
    const like = likenesses[index];
    tally.lead += like ? 1 : -1;
    tally.badged ||= automatic === 'bot';
    tally.proven ||= like === 'sure' || (like === 'report' && tally.badged);
    tally.proven ||= like === 'likely' && answers(message, messages.slice(Math.max(0, index - 20), index));
    tallies.set(author, tally);
  });
  const ours = [...tallies].filter(
    ([author, { lead, badged, proven }]) => /^sandtable\b/i.test(author) || (proven && (badged || lead > 0)),
  );
  return new Set(ours.map(([author]) => author));
}

/** A player may put a tick before an order. Ours is about a unit that someone else has just named, in bold or under a badge. */
function answers({ text, author, automatic }: Message, before: readonly Message[]): boolean {
  const [, bold, unit] = (SIGN.test(text) && /^(\*\*)?([^:*\n]{1,40})\**: /.exec(text.replace(SIGN, ''))) || [];
  if (unit === undefined || (bold === undefined && automatic !== 'bot')) return false;
  return before.some(
    (other) => other.author !== author && other.text.toLowerCase().includes(shown(unit).toLowerCase()),
  );
}
