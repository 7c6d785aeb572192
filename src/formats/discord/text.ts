import type { Message } from './message.ts';

const RULE = /^={20,}$/;
/** In every locale the stamp holds a year and a clock. */
const HEADER =
  /^\[(?<sentAt>(?=[^\]]*\p{Nd}[:.]\p{Nd}{2})(?=(?:[^\]\p{Nd}]*\p{Nd}){7})[^\]]{8,50})\] (?<author>.{1,100}?)(?: \(pinned\))?$/u;
const BLOCK = /^\{(Attachments|Embed|Reactions|Stickers|Forwarded Message)\}$/;

interface Draft {
  message: Omit<Message, 'text'>;
  lines: string[];
  block?: string;
}

/** DiscordChatExporter's text. Its dates follow the exporter's locale, so they are kept as words and never read. */
export function textMessages(text: string): Message[] | null {
  if (!/^\s*={20,}\s*\n\s*(?:Guild|Server|Channel):/i.test(text.slice(0, 1000))) return null;
  const lines = text.split('\n');
  const drafts: Draft[] = [];
  let draft: Draft | undefined;
  lines.forEach((raw, index) => {
    const line = raw.trim();
    const { sentAt, author } = (line.length < 200 ? HEADER.exec(line)?.groups : undefined) ?? {};
    const block = BLOCK.exec(line)?.[1];
    if (sentAt !== undefined) {
      draft = { message: { line: index + 2, author, sentAt }, lines: [] };
      drafts.push(draft);
    } else if (RULE.test(line) && /^\s*(?:Exported [\d\p{P}\s]+message|Guild:)/u.test(lines[index + 1] ?? ''))
      draft = undefined;
    else if (draft && block !== undefined) draft.block = block;
    else if (draft?.block === 'Attachments' && line !== '') (draft.message.pictures ??= []).push(line);
    else if (draft && draft.block === undefined) draft.lines.push(raw.trimEnd());
  });
  return drafts.map(({ message, lines: said }) => ({ text: said.join('\n').trimEnd(), ...message }));
}
