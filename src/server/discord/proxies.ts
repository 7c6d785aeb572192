import type { Message } from './incoming.ts';

const REPEATED_WITHIN_MILLISECONDS = 15_000;
/** A player picks a character with a few marks before or after the words, which the proxy takes off. */
const LONGEST_TAGS = 24;

const namesOf = ({ attachments }: Message) => attachments.map(({ filename }) => filename).join('/');

function repeats(copy: Message, original: Message): boolean {
  const words = copy.content.trim();
  return (
    copy.channel_id === original.channel_id &&
    words + namesOf(copy) !== '' &&
    namesOf(copy) === namesOf(original) &&
    original.content.includes(words) &&
    original.content.length - words.length <= LONGEST_TAGS
  );
}

/** A role-play proxy deletes a player's post and repeats it through a webhook. Only one who saw both can tell whose it is. */
export class Proxies {
  #recent: Message[] = [];

  /** Takes each new message in turn, and gives the person's post that it repeats, if it does. */
  originalOf(message: Message): Message | undefined {
    const earliest = Date.parse(message.timestamp) - REPEATED_WITHIN_MILLISECONDS;
    const original =
      message.webhook_id === undefined
        ? undefined
        : this.#recent.findLast((post) => Date.parse(post.timestamp) >= earliest && repeats(message, post));
    this.#recent = this.#recent.filter((post) => post !== original && Date.parse(post.timestamp) >= earliest);
    if (message.webhook_id === undefined && !message.author.bot) this.#recent.push(message);
    return original;
  }
}
