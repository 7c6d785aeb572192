/** A message that marks the start of a round. */
export interface Announcement {
  round: number;
  /** It says that the round is open, where a mere heading might be a player's. */
  explicit: boolean;
  /** It may only be reminding players of a round that opened earlier. */
  reminding?: boolean;
  /** It is the bot's notice that a round has been rolled back, and is open again with its orders. */
  resumed?: true;
}

const ROUND = String.raw`(?:round|turn) ?#?(\d{1,4})`;
const OPEN = String.raw`(?:(?:is|are) )?(?:now )?(?:open|live)|(?:has|have) (?:now )?(?:begun|started|opened)|(?:begins|starts?|opens)(?: now)?`;
/** "Round 7 opens on Monday" and "round 6 is open, right?" announce nothing. */
const END = String.raw`(?: now| for orders)?(?:$| ?[.!:(|—–-]| until| and )`;
const START = String.raw`(?:^|[.!:|—–-] )`;

const EXPLICIT = [
  String.raw`${START}${ROUND}(?: ?[:—–-])?(?: orders)? (?:${OPEN})${END}`,
  String.raw`${START}orders (?:for|of) ${ROUND} (?:${OPEN})${END}`,
  String.raw`${START}orders (?:${OPEN}) for ${ROUND}${END}`,
  String.raw`${START}(?:start of|beginning of|welcome to) ${ROUND}${END}`,
].map((form) => new RegExp(form, 'i'));
const HEADING = new RegExp(
  String.raw`^${ROUND}(?: orders(?: (?:go )?(?:here|below)| (?:are )?due .*)?)?(?:$|[.!]| ?[:(|—–-])`,
  'i',
);
const LOOKING_BACK = /remind|\bstill\b|\bresults?\b|\breport\b|\bclosed\b|\?/i;

const REMINDING =
  /remind|\bstill\b|forget|last (?:call|chance)|(?:hours?|days?) (?:left|to go)|\b(?:open|live) until\b/i;
const TITLE = /^\w+ ?#?\d+\W*$/;
const ROLLED_BACK = /^The GM has rolled back round (\d{1,4})\./;

/** Without Discord's markup, mentions, emoji and rules of dashes. */
function bare(line: string): string {
  return line
    .slice(0, 300)
    .replace(/<[@#:][^>]*>|@\S+|:\w+:|[*_`~]|\p{Extended_Pictographic}|\uFE0F/gu, '')
    .replace(/^[^\p{L}\p{N}]+|[\s=-]+$/gu, '')
    .replace(/\s+/g, ' ');
}

export function announcementIn(text: string): Announcement | null {
  if (!/round|turn/i.test(text)) return null;
  const lines = text
    .split('\n', 40)
    .filter((line) => !line.startsWith('>'))
    .map(bare)
    .filter(Boolean);
  const [first = ''] = lines;
  const resumed = ROLLED_BACK.exec(first)?.[1];
  if (resumed !== undefined) return { round: Number(resumed), explicit: true, resumed: true };
  for (const [index, line] of lines.entries()) {
    // What follows a form's label is a player's, and role-play may say anything.
    if (/^(?:(?:unit )?call ?sign|rp|role-?play) ?:/i.test(line)) break;
    const round = /remind|\bstill\b/i.test(line)
      ? undefined
      : EXPLICIT.map((form) => form.exec(line)?.[1]).find(Boolean);
    if (round === undefined) continue;
    return { round: Number(round), explicit: true, reminding: REMINDING.test(lines.slice(0, index + 1).join(' ')) };
  }
  const round = LOOKING_BACK.test(first) ? undefined : HEADING.exec(first)?.[1];
  if (round === undefined) return null;
  // "Round 6: push east" may be a title, or anyone's remark in the middle of the week.
  return { round: Number(round), explicit: false, reminding: !TITLE.test(first) && !/^#{1,3} /.test(text) };
}
