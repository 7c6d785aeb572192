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

/** The exports among some dropped files: the text files that lie in no deeper folder than any other does. */
export function exportsIn(files: readonly Dropped[]): Dropped[] {
  const texts = files.filter((file) => !isPictureFile(file) && /\.(?:json|csv|txt)$/i.test(file.path));
  const top = texts.reduce((least, { path }) => Math.min(least, partsOf(path).length), Infinity);
  return texts.filter(({ path }) => partsOf(path).length === top && !/_files[/\\]/i.test(path));
}

export async function textOf({ file }: Dropped): Promise<string> {
  if (file.size > LIMITS.fileBytes)
    throw new InputError(`${file.name} is over the limit of ${LIMITS.fileBytes / 1024 / 1024} MB.`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** An exported channel, and the pictures that were saved with it. */
export interface ExportFiles {
  /** The first is the one that is read. */
  exports: Dropped[];
  media: Dropped[];
}

export const NO_FILES: ExportFiles = { exports: [], media: [] };

export function withFiles(before: ExportFiles, dropped: readonly Dropped[]): ExportFiles {
  const [exports, media] = [exportsIn(dropped), dropped.filter(isPictureFile)];
  return { exports: exports.length > 0 ? exports : before.exports, media: media.length > 0 ? media : before.media };
}
