import { realpath, stat } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { unescape } from 'node:querystring';

/** Deeper than any folder that an export is made in. */
const MOST_PARTS = 20;

/**
 * The file at an address that an export gives, if it lies in or under a folder. An address may be a whole path on the
 * machine that made the export, so its endings are tried too, down to the media folder's name.
 */
export async function savedFile(folder: string, address: string): Promise<string | undefined> {
  for (const spelling of new Set([address, unescape(address)])) {
    const parts = spelling.split(/[/\\]/);
    const endings = parts.slice(-MOST_PARTS).map((_, index, last) => last.slice(index).join('/'));
    for (const place of new Set([parts.join('/'), ...endings.slice(0, -1)])) {
      const path = await fileWithin(folder, place);
      if (path !== undefined) return path;
    }
  }
  return undefined;
}

/** One that cannot be had is left for a person. */
async function fileWithin(folder: string, place: string): Promise<string | undefined> {
  try {
    const root = await realpath(folder);
    const path = await realpath(resolve(root, place));
    return path.startsWith(root.endsWith(sep) ? root : root + sep) && (await stat(path)).isFile() ? path : undefined;
  } catch {
    return undefined;
  }
}
