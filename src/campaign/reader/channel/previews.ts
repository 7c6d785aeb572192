import type { Message } from '../../../formats/discord/index.ts';

type Parent = NonNullable<Message['replyTo']>;

const MARKED = /^(?:[↪↩╭┌⮣↱]\uFE0F?[\s─—-]*(?:replying to\b)?|replying to\b|\S+ replied to\b)\s*/i;
/** What Discord shows for a message that has no words, or is gone. */
const WORDLESS =
  /(?:Click|Tap) to see (?:attachment|sticker|command|message)|Original message was deleted|Message could not be loaded/;
const BADGE = /^(?:APP|BOT)$/;

const squash = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

/** Above a reply's header Discord shows the start of the message replied to, which must not be read as a new order. */
export class Previews {
  /** What each author has said, by their squashed name. The words are squashed only when a preview may echo them. */
  readonly #said = new Map<string, { squashed: string; since: string }>();

  /** Takes the preview, if there is one, off the end of the post before a header. */
  take(author: string | undefined, lines: string[], replier: string | undefined): Parent | undefined {
    while (lines.at(-1)?.trim() === '') lines.pop();
    const key = squash(author ?? '');
    const preview = this.#find(author, key, lines, replier);
    if (preview) lines.length -= preview.length;
    if (preview && BADGE.test(lines.at(-1)?.trim() ?? '')) lines.pop();
    const said = this.#said.get(key);
    if (said) said.since += lines.join('');
    else if (key !== '') this.#said.set(key, { squashed: '', since: lines.join('') });
    return preview?.parent;
  }

  #latestOf(key: string): string {
    const said = this.#said.get(key);
    if (!said) return '';
    said.squashed = (said.squashed + squash(said.since)).slice(-4000);
    said.since = '';
    return said.squashed;
  }

  #find(
    author = '',
    poster: string,
    lines: readonly string[],
    replier = '',
  ): { parent: Parent; length: number } | undefined {
    const last = (lines.at(-1) ?? '').trim().replace(/ ?\(edited\)$/, '');
    const echoes = (who: string, text: string, length: number) => {
      const key = squash(who);
      const own = key === poster ? squash(lines.slice(0, -length).join('')) : '';
      const said = this.#latestOf(key) + own;
      if (WORDLESS.test(text)) return said !== '' || key === poster || who.startsWith('@');
      // A copy may start at a reply, whose parent is then out of sight.
      if (author === '' && lines.length === length) return key !== '' && key === squash(replier);
      return said !== '' && squash(text).length > 3 && said.includes(squash(text).slice(0, 60));
    };
    const found = (who: string, text: string, length: number) => ({
      parent: {
        ...(who !== '' && { author: who.replace(/^@|:$/g, '') }),
        ...(text !== '' && !WORDLESS.test(text) && { text: text.replace(/^["“]|["”]$|(?:…|\.{3})$/g, '').trim() }),
      },
      length,
    });

    const length = BADGE.test(lines.at(-2)?.trim() ?? '') ? 3 : 2;
    const above = (lines.at(-length) ?? '').trim().replace(MARKED, '');
    if (above !== '' && echoes(above, last, length)) return found(above, last, length);

    const isMarked = MARKED.test(last);
    if (!isMarked && !last.includes('@'))
      return WORDLESS.exec(last)?.index === 0 ? { parent: {}, length: 1 } : undefined;
    const words = last
      .replace(MARKED, '')
      .replace(/^(?:APP|BOT) ?/, '')
      .split(' ');
    const splits = [1, 2, 3, 4].map(
      (count) => [words.slice(0, count).join(' '), words.slice(count).join(' ')] as const,
    );
    if (isMarked || words[0]?.startsWith('@')) {
      const [who, text] = splits.find(([name, rest]) => echoes(name, rest, 1)) ?? [];
      if (who !== undefined && text !== undefined) return found(who, text, 1);
    }
    if (!isMarked) return WORDLESS.exec(last)?.index === 0 ? { parent: {}, length: 1 } : undefined;
    const isKnown = (name: string) => this.#said.has(squash(name)) || squash(name) === poster;
    const [who = '', text = ''] = splits.findLast(([name]) => isKnown(name)) ?? splits[0] ?? [];
    return found(who, text, 1);
  }
}
