import { isSaved, isTextName, joinTexts, LONG_POST, type Attachment } from '../../formats/discord/index.ts';
import { lookUp } from '../../kernel/index.ts';
import type { ChannelFile } from './files.ts';

/** The words of an export's text attachments, by its address for each. */
export type AttachedTexts = Record<string, string>;

/** Where each of a channel's text attachments would lie, if it was saved. */
function placesOf({ messages }: ChannelFile): Map<Attachment, string[]> {
  const attached = messages.flatMap(({ attachments = [] }) => attachments).filter(({ name }) => isTextName(name));
  // Discord gives every long post the same name, so a file saved by hand is known only if there is just one.
  const isOnly = attached.filter(({ name }) => name === LONG_POST).length === 1;
  return new Map(
    attached.map((attachment) => {
      const { name, address = '' } = attachment;
      return [attachment, [...(isSaved(address) ? [address] : []), ...(isOnly && name === LONG_POST ? [name] : [])]];
    }),
  );
}

/** The addresses at which to look for a channel's text attachments, oldest first. */
export const textAddresses = (file: ChannelFile): string[] => [...new Set([...placesOf(file).values()].flat())];

/** A channel whose posts go on in the words of their text attachments. One that is not given stays an attachment. */
export function withTexts(file: ChannelFile, texts: AttachedTexts): ChannelFile {
  const places = placesOf(file);
  const textOf = (attachment: Attachment) =>
    places
      .get(attachment)
      ?.map((address) => lookUp(texts, address)?.replace(/\r\n?/g, '\n').trimEnd())
      .find(Boolean);
  const messages = file.messages.map((message) => {
    if (!message.attachments?.some(textOf)) return message;
    const { attachments, ...rest } = message;
    const unread = attachments.filter((attachment) => !textOf(attachment));
    const text = joinTexts([message.text, ...attachments.map(textOf)]);
    return { ...rest, text, ...(unread.length > 0 && { attachments: unread }) };
  });
  return { ...file, messages };
}
