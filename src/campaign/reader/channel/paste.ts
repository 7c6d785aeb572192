import { isPictureName, type Message } from '../../../formats/discord/index.ts';
import { copy } from '../../../kernel/index.ts';
import type { Post } from '../types.ts';
import { FORWARD_FOOT, headerIn, isStory, type Header } from './headers.ts';
import { markOwnWords } from './own-words.ts';
import { Previews } from './previews.ts';

const BADGE = /^(?:APP|BOT|Verified App|OP|\[[^\]]{1,12}\],?|Role icon,.*|)$/;
const FORWARDED = /^(?:[↪↱⮣➦]\uFE0F? ?)?[*_]*Forwarded(?: message)?:?[*_]*$/i;
const FILE = /^\S{1,200}\.(?:txt|md|pdf|docx?|rtf|odt|xlsx?|csv|json|zip|mp[34]|mov|webm|ogg|wav)$/i;
const SIZE = /^\d[\d.,]* ?(?:bytes|[KMG]B)$/;
/** The buttons and captions round a file. */
const FILE_CHROME = /^(?:Attachment file type: .*|Expand|Collapse|Download|\.{3} \(\d+ .* left\))$/;

interface PartialPost {
  message: Omit<Message, 'text'>;
  lines: string[];
  /** A forward has started, and its foot is yet to come. */
  forwarding?: boolean;
}

/** The posts in text copied from the Discord client, less Sandtable's own. Text with no header is one post. */
export function splitChannel(text: string, source?: string): Post[] {
  const messages = markOwnWords(pastedMessages(text)).filter(({ automatic }) => automatic !== 'sandtable');
  return messages.map((message) => postOf(message, source));
}

export function postOf(message: Message, source?: string): Post {
  const { text, line, id, author, authorId, tag, sentAt, time, pictures, saved, attachments = [], replyTo } = message;
  const files = attachments.length > 0 ? attachments.map(({ name }) => name) : undefined;
  return copy({ text, line, source, id, author, authorId, tag, sentAt, time, pictures, saved, files, replyTo });
}

/** The messages in text copied from the Discord client, a run under one header counting as one. */
export function pastedMessages(text: string): Message[] {
  const previews = new Previews();
  let partial: PartialPost = { message: { line: 1 }, lines: [] };
  const partials = [partial];
  let previous: Header | undefined;
  let named: Header | undefined;

  text.split(/\r\n?|\n/).forEach((raw, index, all) => {
    const line = raw.replace(/\s{2,}|[^\S ]/g, ' ').trim();
    if (takeForward(partial, line)) return;
    const header = headerIn(line);
    if (!header || isStory(header, { previous, named, above: partial.lines, below: all[index + 1] ?? '' })) {
      partial.lines.push(raw);
      return;
    }
    const { sentAt, rest } = header;
    const isSame = header.author === undefined;
    const signed = header.author === '' ? takeName(partial.lines) : header;
    const author = isSame ? partial.message.author : signed.author;
    const isBot = isSame ? partial.message.automatic === 'bot' : header.badged || signed.badged;
    const replyTo = previews.take(partial.message.author, partial.lines, author);
    const automatic = isBot ? 'bot' : undefined;
    partial = {
      message: { line: index + (rest ? 1 : 2), author, tag: header.tag, sentAt, replyTo, automatic },
      lines: rest ? [rest] : [],
    };
    partials.push(partial);
    previous = header;
    if (!isSame) named = header;
  });
  return partials
    .map(messageOf)
    .filter(({ text: said, pictures, attachments }) => said !== '' || (pictures ?? attachments));
}

/** Passes over the lines round a forward, whose foot looks like a header. Its words are read as its sender's. */
function takeForward(partial: PartialPost, line: string): boolean {
  const { lines } = partial;
  if (FORWARDED.test(line)) partial.forwarding = true;
  else if (partial.forwarding && FORWARD_FOOT.test(line) && !/[—―]/.test(line)) {
    // The foot may span lines: the channel, a dot, and the time.
    if (/^[•·]$/.test(lines.at(-1)?.trim() ?? '')) lines.fill('', -2);
    else if (/^[•·]/.test(line)) lines.fill('', -1);
    partial.forwarding = false;
  } else return false;
  lines.push('');
  return true;
}

/** A header that spans lines has left its name and badges at the end of the post before. */
function takeName(lines: string[]): Pick<Header, 'author' | 'badged'> {
  let badged = false;
  while (lines.length > 0 && BADGE.test(lines.at(-1)?.trim() ?? ''))
    badged = /^\s*(?:APP|BOT)/.test(lines.pop() ?? '') || badged;
  return { author: lines.pop()?.trim(), badged };
}

/** Lines that stand for attachments are left empty, so that the others keep their numbers. */
function messageOf({ message, lines }: PartialPost): Message {
  const pictures: string[] = [];
  const files = new Set<string>();
  const trimmed = lines.map((line) => line.trim());
  const isFile = (index: number) => {
    const line = trimmed[index] ?? '';
    return (
      FILE.test(line) || /^attachment$/i.test(line) || (/\.\w{2,4}$/.test(line) && SIZE.test(trimmed[index + 1] ?? ''))
    );
  };
  const hasFile = trimmed.some((_, index) => isFile(index));
  const said = trimmed.map((line, index) => {
    if (/^image$/i.test(line) || (/^\S{1,600}$/.test(line) && isPictureName(line))) pictures.push(line);
    else if (hasFile && isFile(index)) files.add(line);
    else if (!hasFile || !(FILE_CHROME.test(line) || SIZE.test(line))) return lines[index];
    return '';
  });
  const whole: Message = copy({ text: said.join('\n').trimEnd(), ...message });
  if (pictures.length > 0) whole.pictures = pictures;
  if (hasFile) whole.attachments = [...files].map((name) => ({ name }));
  return whole;
}
