import { copy, InputError, LIMITS } from '../../kernel/index.ts';
import { DELIMITERS, readCsv } from '../csv.ts';
import { plain } from '../names.ts';
import { attachmentAt, sortAttachments } from './attachments.ts';
import { readTime, type Message } from './message.ts';

const headingsOf = (line: string, delimiter: string) => line.split(delimiter).map(plain);
const isHeader = (headings: string[]) =>
  headings.includes('content') && headings.some((name) => ['author', 'authorid', 'date'].includes(name));

/** DiscordChatExporter's CSV, also after a spreadsheet has saved it again. */
export function csvMessages(text: string): Message[] | null {
  const opening = text.slice(0, 5000).split('\n', 20);
  for (const delimiter of DELIMITERS) {
    const header = opening.findIndex((line) => isHeader(headingsOf(line, delimiter)));
    if (header >= 0) return messagesIn(text, delimiter, header + 1, headingsOf(opening[header] ?? '', delimiter));
  }
  return null;
}

function messagesIn(text: string, delimiter: string, header: number, headings: string[]): Message[] {
  const width = headings.findLastIndex(Boolean) + 1;
  const rows = readCsv(text, delimiter, header + LIMITS.messages + 1).filter(
    ({ row, cells }) => row > header && cells.some((cell) => cell.trim()) && !isHeader(cells.map(plain)),
  );
  return rows.map(({ row, cells }) => {
    if (cells.slice(width).some((cell) => cell.trim())) {
      throw new InputError(`Line ${row} has more cells than there are headings. Export the channel again.`);
    }
    const cell = (name: string) => cells[headings.indexOf(name)]?.trim() || undefined;
    const sentAt = cell('date');
    return copy({
      text: cells[headings.indexOf('content')]?.trimEnd() ?? '',
      line: row,
      author: cell('author'),
      authorId: cell('authorid'),
      sentAt,
      time: readTime(sentAt ?? ''),
      ...sortAttachments(cell('attachments')?.split(',').map(attachmentAt) ?? []),
    });
  });
}
