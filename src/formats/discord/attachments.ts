import type { Attachment, Message } from './message.ts';

export const isPictureName = (name: string): boolean => /\.(?:png|jpe?g|webp|gif|avif|bmp|heic)(?:\?\S*)?$/i.test(name);

/** Discord turns a post that is too long into `message.txt`. */
export const isTextName = (name: string): boolean => /\.(?:txt|md)$/i.test(name);

/** Many times the longest post. A larger file is a log or a story, and is left for a person. */
export const MOST_TEXT_BYTES = 64 * 1024;

/** An attachment that an export gives only the address of. */
export function attachmentAt(address: string): Attachment {
  return { name: address.replace(/\?.*/, '').split(/[/\\]/).at(-1) ?? address, address };
}

export function sortAttachments(attachments: readonly Attachment[]): Pick<Message, 'pictures' | 'attachments'> {
  const pictures = attachments.flatMap(({ name }) => (isPictureName(name) ? name : []));
  const others = attachments.filter(({ name }) => !isPictureName(name));
  return { ...(pictures.length > 0 && { pictures }), ...(others.length > 0 && { attachments: others }) };
}
