import type { EventOf } from '../../rulesets/meta-campaign/index.ts';
import { quoted } from '../report/markdown.ts';
import { MESSAGE_LENGTH, splitMessage } from './messages.ts';
import type { Story } from './model.ts';

type Narrated = EventOf<'narrated'>;

/** The characters that stories may take of a headline or a dispatch. */
const QUOTING_ROOM = 600;

/** A story as messages of its own. */
export function storyOf({ text, picture }: Narrated, round: number): Story {
  const title = `### From the GM, in round ${round}\n`;
  const messages = splitMessage(quoted(text), MESSAGE_LENGTH - title.length).map((part) => title + part);
  return { messages: messages.length > 0 ? messages : [title.trim()], ...(picture !== undefined && { picture }) };
}

/** The first stories are quoted, for as long as they are short and have no picture. The rest follow whole, in order. */
export function shareOut(told: readonly Narrated[], round: number): { quotes: string[]; stories: Story[] } {
  const quotes: string[] = [];
  for (const { text, picture } of told) {
    if (picture !== undefined || [...quotes, quoted(text)].join('\n').length > QUOTING_ROOM) break;
    quotes.push(quoted(text));
  }
  return { quotes, stories: told.slice(quotes.length).map((event) => storyOf(event, round)) };
}
