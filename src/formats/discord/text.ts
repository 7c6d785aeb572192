import { attachmentAt, sortAttachments } from './attachments.ts';
import type { Message } from './message.ts';
import { readStamp } from './stamps.ts';

const RULE = /^={20,}$/;
/** In every locale the stamp holds a year and a clock. */
const HEADER =
  /^\[(?<sentAt>(?=[^\]]*\p{Nd}[:.]\p{Nd}{2})(?=(?:[^\]\p{Nd}]*\p{Nd}){7})[^\]]{8,50})\] (?<author>.{1,100}?)(?: \(pinned\))?$/u;
const BLOCK = /^\{(Attachments|Embed|Reactions|Stickers|Forwarded Message)\}$/;
const FOOTER = /^Exported ([\d\p{P}\s]+)message/u;
/** Longer than any channel has run. */
const MOST_YEARS = 15;

interface Header {
  /** Of its line. */
  index: number;
  sentAt: string;
  author: string;
}

/** DiscordChatExporter's text. Its dates follow the exporter's locale and name no zone, so they give no `time`. */
export function textMessages(text: string): Message[] | null {
  if (!/^\s*={20,}\s*\n\s*(?:Guild|Server|Channel):/i.test(text.slice(0, 1000))) return null;
  const lines = text.split('\n').map((line) => line.trimEnd());
  // Several exports may have been joined, each between its own banner and footer.
  const ends = lines.flatMap((line, index) =>
    RULE.test(line.trim()) && /^\s*(?:Exported [\d\p{P}\s]+message|Guild:)/u.test(lines[index + 1] ?? '') ? index : [],
  );
  return [...ends, lines.length].flatMap((end, part) => {
    const headers = realHeaders(lines, ends[part - 1] ?? 0, end);
    return headers.map((header, at) => messageOf(header, lines.slice(header.index + 1, headers[at + 1]?.index ?? end)));
  });
}

/** Role-play may hold a stamp too. The exporter's all look alike, lie close in time, and have blank lines above them. */
function realHeaders(lines: readonly string[], start: number, end: number): Header[] {
  const found = lines.slice(start, end).flatMap((line, offset) => {
    const { sentAt, author = '' } = (line.length < 200 ? HEADER.exec(line.trim())?.groups : undefined) ?? {};
    return sentAt === undefined ? [] : { index: start + offset, sentAt, author };
  });
  const [first, ...rest] = found;
  const stated = FOOTER.exec(lines[end + 1]?.trim() ?? '')?.[1]?.replace(/\D/g, '');
  if (!first || Number(stated) === found.length) return found;

  const gapAbove = (index: number) => (lines[index - 1] ? 0 : lines[index - 2] ? 1 : 2);
  const model = readStamp(first.sentAt);
  const alike = rest.filter(({ sentAt }) => {
    const { year = 0, halved } = readStamp(sentAt);
    return halved === model.halved && Math.abs(year - (model.year ?? 0)) <= MOST_YEARS;
  });
  // A file that has been tidied may have lost its blank lines, and a message added by hand may have only one.
  const gaps = [...alike.map(({ index }) => index), ...(stated ? [end] : [])].map(gapAbove).sort();
  const usual = gaps[Math.floor(gaps.length / 2)] ?? 0;
  const spaced = (least: number) => [first, ...alike.filter(({ index }) => gapAbove(index) >= least)];
  return spaced(usual).length === Number(stated) ? spaced(usual) : spaced(Math.min(usual, 1));
}

function messageOf({ index, sentAt, author }: Header, lines: readonly string[]): Message {
  const blocks: Record<string, string[]> = {};
  const said: string[] = [];
  let block = said;
  for (const line of lines) {
    const name = BLOCK.exec(line.trim())?.[1];
    if (name !== undefined) block = name === 'Forwarded Message' ? said : (blocks[name] ??= []);
    // What is not read keeps its line, so that a forward's lines keep their numbers.
    const isSaid = name === undefined && block === said && !line.startsWith('Originally sent: ');
    said.push(isSaid ? line : '');
    if (name === undefined && block !== said && line !== '') block.push(line.trim());
  }
  const { Attachments: addresses = [], Embed: embed, Stickers: stickers } = blocks;
  const text = said.join('\n').trimEnd();
  // Nobody but a bot can send an embed with no words above it.
  const relayed = text === '' && embed && { text: embed.join('\n'), automatic: 'bot' as const };
  return {
    text,
    line: index + 2,
    author,
    sentAt,
    ...sortAttachments(addresses.map(attachmentAt)),
    ...(stickers && { decorated: true }),
    ...relayed,
  };
}
