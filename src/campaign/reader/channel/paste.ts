import type { Post } from '../types.ts';

const CLOCK = String.raw`\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?`;
const DATE = String.raw`\d{1,4}[./-] ?(?:\d{1,2}|[a-z]{3})[./-] ?\d{2,4}|(?:\d{1,2} [a-z]{3,9}|[a-z]{3,9} \d{1,2}),? \d{4}`;
const DAY = String.raw`(?:last )?[a-z]{2,6}day(?:, (?:${DATE}))?|${DATE}`;
const DATED = String.raw`(?:${DAY}),?(?: at)? ${CLOCK}`;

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

const BADGE = /^(?:APP|BOT|OP|\[[^\]]{1,12}\],?|Role icon,.*|)$/;
const PICTURE = /^(?:image|attachment|\S{1,200}\.(?:png|jpe?g|webp|gif)(?:\?\S*)?)$/i;
const REPLY = /^(?:[↪↩╭┌⮣↱]|replying to\b|\S+ replied to\b)/i;

interface Draft {
  post: Omit<Post, 'text'>;
  lines: string[];
}

/** The posts in text copied from the Discord client. Text with no header, such as a file of short notation, is one post. */
export function splitChannel(text: string, source?: string): Post[] {
  const from = source === undefined ? {} : { source };
  const previews = new Previews();
  let draft: Draft = { post: { line: 1, ...from }, lines: [] };
  const drafts = [draft];

  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const line = raw.replace(/\s+/g, ' ').trim();
    const header = headerIn(line);
    if (!header) {
      const isPicture = PICTURE.test(line);
      if (isPicture) (draft.post.pictures ??= []).push(line);
      draft.lines.push(isPicture ? '' : raw);
      return;
    }
    const { sentAt, rest } = header;
    const author = header.author === '' ? takeName(draft.lines) : (header.author ?? draft.post.author);
    previews.close(draft);
    const post = { line: index + (rest ? 1 : 2), ...from, ...(author !== undefined && { author }), sentAt };
    draft = { post, lines: rest ? [rest] : [] };
    drafts.push(draft);
  });
  return drafts
    .map(({ post, lines }) => ({ text: lines.join('\n').trimEnd(), ...post }))
    .filter((post) => post.text !== '' || post.pictures);
}

function headerIn(line: string): Partial<Record<'author' | 'sentAt' | 'rest', string>> | undefined {
  if (line.length <= LONGEST_HEADER && /\d[:./-]\d|\d{4}$/.test(line)) {
    for (const form of HEADERS) {
      const { author, sentAt } = form.exec(line.replaceAll('**', ''))?.groups ?? {};
      if (author !== undefined) return { author: author.replace(/ (?:APP|BOT|\[[^\]]{1,12}\],?)$/, ''), sentAt };
    }
  }
  return COMPACT.exec(line)?.groups;
}

/** A header that spans lines has left its name and badges at the end of the post before. */
function takeName(lines: string[]): string | undefined {
  while (lines.length > 0 && BADGE.test(lines.at(-1)?.trim() ?? '')) lines.pop();
  return lines.pop()?.trim();
}

const squash = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Above a reply's header Discord shows the start of the message replied to, which must not be read as a new order. */
class Previews {
  readonly #said = new Map<string, string>();

  close({ post, lines }: Draft): void {
    while (lines.at(-1)?.trim() === '') lines.pop();
    const [above = '', last = ''] = [lines.at(-2)?.trim(), lines.at(-1)?.trim()];
    const [, name = '', words = ''] = /^@?(\S+) (.*)$/.exec(last) ?? [];
    const author = squash(post.author ?? '');
    const own = (kept: number) => (this.#said.get(author) ?? '') + squash(lines.slice(0, -kept).join(''));
    const echoes = (who: string, text: string, kept: number) => {
      const said = squash(who) === author ? own(kept) : this.#said.get(squash(who));
      return lines.length > kept && squash(text).length > 3 && said?.includes(squash(text).slice(0, 60));
    };
    if (echoes(above.replace(/^replying to/i, ''), last, 2)) lines.length -= 2;
    else if (REPLY.test(last) || (last.startsWith('@') && echoes(name, words, 1))) lines.pop();
    if (author !== '') this.#said.set(author, ((this.#said.get(author) ?? '') + squash(lines.join(''))).slice(-4000));
  }
}
