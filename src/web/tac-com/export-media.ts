import { isTextName, MOST_TEXT_BYTES } from '../../formats/discord/attachments.ts';
import { decodeText } from '../../formats/text.ts';
import { InputError, LIMITS } from '../../kernel/index.ts';
import { isPictureFile, type Dropped } from '../drawings/dropped.ts';

const partsOf = (path: string) => path.split(/[/\\]/).filter((part) => part !== '' && part !== '.');

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/**
 * The file that an export means by an address, which is from wherever the export was made. It is the one whose path ends
 * most like that, if there is just one.
 */
export function fileAt(files: readonly Dropped[], address: string): File | undefined {
  const spellings = [address, unescaped(address)].map((spelling) => partsOf(spelling).reverse());
  const likeness = ({ path }: Dropped) => {
    const parts = partsOf(path).reverse();
    const shared = spellings.map((wanted) => [...parts, ''].findIndex((part, index) => part !== wanted[index]));
    return Math.max(...shared);
  };
  const scores = files.map(likeness);
  const best = scores.reduce((most, score) => Math.max(most, score), 1);
  const found = files.filter((_, index) => scores[index] === best);
  return found.length === 1 ? found[0]?.file : undefined;
}

/** An exporter adds a hash to the name, and a browser a number. */
const isLongPost = ({ path }: Dropped) => /(?:^|[/\\])message(?:-[\da-f]+| ?\(\d+\))?\.txt$/i.test(path);

/** The exports among some dropped files: the text files that lie in no deeper folder than any other does. */
export function exportsIn(files: readonly Dropped[]): Dropped[] {
  // A long post that comes by itself is a text to read. With anything else, it is an attachment.
  const isAttached = (file: Dropped) => isLongPost(file) && (files.length > 1 || partsOf(file.path).length > 1);
  const texts = files.filter(
    (file) => !isPictureFile(file) && !isAttached(file) && /\.(?:json|csv|txt)$/i.test(file.path),
  );
  const top = texts.reduce((least, { path }) => Math.min(least, partsOf(path).length), Infinity);
  return texts.filter(({ path }) => partsOf(path).length === top && !/_files[/\\]/i.test(path));
}

/** The words of the text attachments at some addresses. One that is missing, too long or no text is left for a person. */
export async function textsAt(
  files: readonly Dropped[],
  addresses: readonly string[],
): Promise<Record<string, string>> {
  const texts: [string, string][] = [];
  for (const address of addresses) {
    const file = fileAt(files, address);
    if (!file || file.size > MOST_TEXT_BYTES) continue;
    try {
      texts.push([address, await textOf({ path: address, file })]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return Object.fromEntries(texts);
}

export async function textOf({ file }: Dropped): Promise<string> {
  if (file.size > LIMITS.fileBytes)
    throw new InputError(`${file.name} is over the limit of ${LIMITS.fileBytes / 1024 / 1024} MB.`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** An exported channel, and the pictures and text files that were saved with it. */
export interface ExportFiles {
  /** The first is the one that is read. */
  exports: Dropped[];
  media: Dropped[];
}

export const NO_FILES: ExportFiles = { exports: [], media: [] };

export function withFiles(before: ExportFiles, dropped: readonly Dropped[]): ExportFiles {
  if (before.exports.length > 0 && dropped.length === 1 && dropped.every(isLongPost))
    return { ...before, media: [...before.media.filter(({ path }) => path !== dropped[0]?.path), ...dropped] };
  const exports = exportsIn(dropped);
  const media = dropped.filter((file) => isPictureFile(file) || (isTextName(file.path) && !exports.includes(file)));
  return { exports: exports.length > 0 ? exports : before.exports, media: media.length > 0 ? media : before.media };
}
