import type { Attachment, Message } from './message.ts';

export const isPictureName = (name: string): boolean => /\.(?:png|jpe?g|webp|gif|avif|bmp|heic)(?:\?\S*)?$/i.test(name);

/** What Discord turns a post into when it is too long. */
export const LONG_POST = 'message.txt';

export const isTextName = (name: string): boolean => /\.(?:txt|md)$/i.test(name);

/** Many times the longest post. A larger file is a log or a story, and is left for a person. */
export const MOST_TEXT_BYTES = 64 * 1024;

/** Whether an address is that of a file beside the export, and not one on the web. */
export const isSaved = (address: string): boolean => address !== '' && !/^\w+:\/\//.test(address);

/** An attachment that an export gives only the address of. */
export function attachmentAt(address: string): Attachment {
  return { name: address.replace(/\?.*/, '').split(/[/\\]/).at(-1) ?? address, address };
}

export function sortAttachments(
  attachments: readonly Attachment[],
): Pick<Message, 'pictures' | 'saved' | 'attachments'> {
  const pictures = attachments.flatMap(({ name }) => (isPictureName(name) ? name : []));
  const others = attachments.filter(({ name }) => !isPictureName(name));
  const saved = attachments.flatMap(({ name, address = '' }) =>
    isPictureName(name) && isSaved(address) ? address : [],
  );
  return {
    ...(pictures.length > 0 && { pictures }),
    ...(saved.length > 0 && { saved }),
    ...(others.length > 0 && { attachments: others }),
  };
}
