import { markdownText } from '../../campaign/report/index.ts';
import { listWords } from '../../kernel/index.ts';

const MESSAGE_LENGTH = 2000;
const LISTED = 30;

/** A time that each reader sees in their own zone. */
export function timeText(time: string): string {
  const seconds = Math.floor(Date.parse(time) / 1000);
  return `<t:${seconds}:F> (<t:${seconds}:R>)`;
}

export const bold = (text: string): string => `**${markdownText(text)}**`;

export function someOf(names: readonly string[]): string {
  const rest = names.length > LISTED ? [`${names.length - LISTED} more`] : [];
  return listWords([...names.slice(0, LISTED).map(markdownText), ...rest]);
}

/** A line in pieces that fit, cut between words if it has any, and never inside a character or an escape. */
function* pieces(line: string, most: number): Generator<string> {
  let rest = line;
  while (rest.length > most) {
    const space = rest.lastIndexOf(' ', most);
    const head = rest.slice(0, space > most / 2 ? space : most).replace(/(?<=[^\\])\\+$|[\uD800-\uDBFF]$/, '');
    yield head;
    rest = rest.slice(head.length).trimStart();
  }
  yield rest;
}

/** Text as messages that Discord will take, cut between lines. A heading stays with what follows it. */
export function splitMessage(text: string, most = MESSAGE_LENGTH): string[] {
  const parts: string[] = [];
  let part = '';
  for (const line of text.split('\n').flatMap((whole) => [...pieces(whole, most)])) {
    if (part.length + line.length > most) {
      const heading = /(?<=\n)(?:#{1,3} [^\n]*\n+){1,2}$/.exec(part)?.[0] ?? '';
      const carried = heading.length + line.length > most ? '' : heading;
      parts.push(part.slice(0, part.length - carried.length));
      part = carried;
    }
    part += `${line}\n`;
  }
  return [...parts, part].map((each) => each.trim()).filter(Boolean);
}

const MORE = '\n-# There is more than one message can hold.';

/** As much of some text as fits in one message. */
export function oneMessage(text: string): string {
  const [first = '', ...rest] = splitMessage(text, MESSAGE_LENGTH - MORE.length);
  return rest.length > 0 ? first + MORE : first;
}
