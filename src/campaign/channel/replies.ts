import type { Message } from '../../formats/discord/index.ts';

const squash = (text = '') => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
/** How far back a preview's message is looked for. */
const MOST_BACK = 500;

/**
 * The same messages, each reply with its parent's author and words, since the parent may be outside the round.
 * A reply to Sandtable's answer is about the post that was answered.
 */
export function linkReplies(messages: readonly Message[]): Message[] {
  const byId = new Map<string | undefined, Message>();
  const linked: Message[] = [];
  for (const message of messages) {
    const { id, author, text } = message.replyTo ?? {};
    const shows = (other: Message) =>
      squash(other.author) === squash(author) && squash(other.text).includes(squash(text));
    const parent = id === undefined ? text !== undefined && linked.slice(-MOST_BACK).findLast(shows) : byId.get(id);
    let { replyTo } = message;
    if (parent && parent.automatic === 'sandtable' && parent.replyTo) replyTo = parent.replyTo;
    else if (parent && id !== undefined) replyTo = { id, author: parent.author, text: parent.text };
    const whole = replyTo ? { ...message, replyTo } : message;
    linked.push(whole);
    byId.set(message.id, whole);
  }
  return linked;
}
