import { realpath, stat } from 'node:fs/promises';
import { resolve, sep } from 'node:path';

/** The file at an address that an export gives, if it lies in or under a folder. One that cannot be had is left for a person. */
export async function fileWithin(folder: string, address: string): Promise<string | undefined> {
  try {
    const root = await realpath(folder);
    const path = await realpath(resolve(root, address.replaceAll('\\', '/')));
    return path.startsWith(root.endsWith(sep) ? root : root + sep) && (await stat(path)).isFile() ? path : undefined;
  } catch {
    return undefined;
  }
}
