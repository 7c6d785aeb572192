import { MESSAGE_LENGTH, splitMessage } from '../../campaign/dispatch/index.ts';
import { markdownText } from '../../campaign/report/index.ts';
import { listWords } from '../../kernel/index.ts';

const LISTED = 30;

export const bold = (text: string): string => `**${markdownText(text)}**`;

export function someOf(names: readonly string[]): string {
  const rest = names.length > LISTED ? [`${names.length - LISTED} more`] : [];
  return listWords([...names.slice(0, LISTED).map(markdownText), ...rest]);
}

const MORE = '\n-# There is more than one message can hold.';

/** As much of some text as fits in one message. */
export function oneMessage(text: string): string {
  const [first = '', ...rest] = splitMessage(text, MESSAGE_LENGTH - MORE.length);
  return rest.length > 0 ? first + MORE : first;
}
