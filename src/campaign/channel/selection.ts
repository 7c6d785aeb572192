import type { Message } from '../../formats/discord/index.ts';
import { counted, listWords } from '../../kernel/index.ts';
import type { Campaign } from '../../rulesets/meta-campaign/index.ts';
import { markOwnWords } from '../reader/channel/own-words.ts';
import type { ReadOptions } from '../reader/index.ts';
import { marksIn, showsExample } from './announcers.ts';
import type { FileMessage } from './files.ts';
import { linkReplies } from './replies.ts';
import { boundsOf, type Period } from './round.ts';

export interface ChannelOptions extends Period, Pick<ReadOptions, 'fieldNames'> {
  /** When the round opened, in ISO 8601, if that is on record. */
  opened?: string;
}

/** How much of a channel was read. */
export interface Selection {
  read: number;
  leftOut: number;
  summary: string;
}

/** A message of the round. One that is `relayed` or an `announcement` gives no order, but may be asked about. */
export interface Chosen {
  message: Message;
  as: 'post' | 'relayed' | 'announcement';
}

/** Why a channel's messages come with no words. */
export const BLANK_CAUSE =
  'Discord withholds the words of messages from a bot that lacks the Message Content intent. Switch it on in the Developer Portal';

const MOST_NAMED = 5;

const isBlank = ({ text, pictures, attachments, decorated }: Message) =>
  text.trim() === '' && !(pictures ?? attachments ?? decorated);

/** The open round's messages in one channel. An account of them is given for an export, and for a paste that lost any. */
export function select(
  campaign: Campaign,
  entries: readonly FileMessage[],
  options: ChannelOptions,
): { chosen: Map<FileMessage, Chosen>; selection?: Selection } {
  const { round } = campaign;
  const messages = linkReplies(markOwnWords(entries.map(({ message }) => message)));
  const exported = entries.length === 0 || entries.some(({ file }) => file.exported);
  const isSeveral = entries.some(({ file }) => file !== entries[0]?.file);
  const place = (index: number) =>
    `${isSeveral ? `${entries[index]?.file.source ?? ''}, ` : ''}line ${messages[index]?.line ?? 1}`;
  // A file of short notation has no headers, and is all of this round.
  const isChannel = exported || messages.some(({ sentAt }) => sentAt !== undefined);
  const marks = isChannel ? marksIn(campaign, messages, options) : [];
  const { start, announcement, gaps } = boundsOf(round, messages, marks, { ...(isChannel && options), place });

  const chosen = new Map<FileMessage, Chosen>();
  const leftOut = new Map<string, number>();
  const blank: number[] = [];
  entries.forEach((entry, index) => {
    const message = messages[index] ?? entry.message;
    const gap = gaps.find((cut) => index >= cut.index && index < cut.end);
    const outside = start && index < start.index ? `from before ${start.mark}` : gap && `from after ${gap.mark}`;
    const why = outside ?? (message.automatic && SENDERS[message.automatic]);
    if (why !== undefined) leftOut.set(why, (leftOut.get(why) ?? 0) + 1);
    if (why === undefined && isBlank(message)) blank.push(index);
    if (why === undefined) chosen.set(entry, { message, as: 'post' });
    else if (outside === undefined && message.automatic === 'bot') chosen.set(entry, { message, as: 'relayed' });
    else if (index === announcement && !message.automatic && !showsExample(message))
      chosen.set(entry, { message, as: 'announcement' });
  });

  const read = messages.length - [...leftOut.values()].reduce((sum, count) => sum + count, 0);
  const people = messages.filter(({ automatic }) => !automatic);
  const some = (indexes: number[]) =>
    [
      ...indexes.slice(0, MOST_NAMED).map((index) => `${place(index)}, ${messages[index]?.author ?? 'unsigned'}`),
      ...(indexes.length > MOST_NAMED ? ['and more'] : []),
    ].join('; ');
  const isOpening = (mark: (typeof marks)[number]) => mark.round > round || (mark.round === round && !start);
  const unheeded = marks.filter(
    (mark) => !mark.heeded && isOpening(mark) && chosen.has(entries[mark.index] as FileMessage),
  );
  const isAllBlank = people.length > 0 && people.every(isBlank);
  const notes = [
    isAllBlank &&
      `Every message is blank${people.length < messages.length ? ", bots' aside" : ''}. ${BLANK_CAUSE}, and export the channel again.`,
    !isAllBlank &&
      blank.length > 0 &&
      `${counted(blank.length, 'message has', 'messages have')} nothing to read, as with a forward in a CSV (${some(blank)}).`,
    !isAllBlank &&
      !start &&
      (exported || marks.some((mark) => mark.heeded && mark.round < round)) &&
      `Nothing announces round ${round}, so earlier rounds' orders may be among them.`,
    unheeded.length > 0 &&
      `Talk of a round's opening moved no bounds, as it does not seem to be the GM's (${some(unheeded.map(({ index }) => index))}).`,
  ].filter((note) => note !== false);
  if (!exported && leftOut.size + notes.length === 0) return { chosen };
  const reasons = listWords([...leftOut].map(([why, count]) => `${count} ${why}`)) || 'none';
  const summary = [`Read ${read} of ${counted(messages.length, 'message')}, leaving out ${reasons}.`, ...notes].join(
    ' ',
  );
  return { chosen, selection: { read, leftOut: messages.length - read, summary } };
}

const SENDERS = { sandtable: "of Sandtable's own", bot: 'from bots', discord: 'from Discord itself' };
