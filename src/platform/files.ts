import { open, stat, writeFile } from 'node:fs/promises';
import { FileError } from '../formats/document.ts';
import { decodeText } from '../formats/text.ts';
import { InputError, LIMITS } from '../kernel/index.ts';
import { writeAside } from './partial-file.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  ENOTDIR: 'Part of this path is a file, not a folder.',
  EEXIST: 'Part of this path is a file, not a folder.',
  EACCES: 'Permission denied.',
  EPERM: 'Permission denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  ENAMETOOLONG: 'The name is too long.',
};

/** Runs some work on a file, and words whatever goes wrong with it for the user. */
export async function withFile<T>(name: string, work: () => Promise<T> | T): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof FileError || !(error instanceof Error)) throw error;
    if (error instanceof InputError) throw new FileError(name, null, error.message, error.path);
    if ('code' in error) throw new FileError(name, null, REASONS[String(error.code)] ?? error.message);
    throw error;
  }
}

/** What to call a path in a message. */
export const nameOf = (path: string): string => (path === '-' ? 'standard input' : path);

/** A file's bytes, or standard input's for `-`. Reading stops as soon as it is over the limit. */
export function readBytes(path: string, limit: number = LIMITS.fileBytes): Promise<Buffer> {
  return withFile(nameOf(path), async () => {
    const tooLarge = () => new InputError(`This is over the limit of ${limit / 1024 / 1024} MB.`);
    if (path !== '-' && (await stat(path)).size > limit) throw tooLarge();
    const source: AsyncIterable<Buffer> = path === '-' ? process.stdin : (await open(path)).createReadStream();
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of source) {
      size += chunk.length;
      if (size > limit) throw tooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });
}

export function readText(path: string, limit?: number): Promise<string> {
  return withFile(nameOf(path), async () => decodeText(await readBytes(path, limit)));
}

/** Writes a file whole or not at all, making its folder if need be. */
export function writeWhole(path: string, contents: string | Uint8Array): Promise<void> {
  return withFile(path, async () => {
    const existing = await stat(path).catch(() => null);
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if (existing && !existing.isFile()) return writeFile(path, contents);
    await writeAside(path, (partial) => writeFile(partial, contents, { flush: true }));
  });
}

/** Throws if writing to `output` would change one of the inputs, by any name or link. */
export async function refuseToOverwrite(output: string, inputs: readonly string[]): Promise<void> {
  const identity = (path: string) =>
    stat(path, { bigint: true }).then(
      (file) => (file.isFile() ? `${file.dev}:${file.ino}` : null),
      () => null,
    );
  const target = await identity(output);
  if (target !== null && (await Promise.all(inputs.map(identity))).includes(target)) {
    throw new FileError(output, null, 'This is also an input, and inputs are never changed. Choose another name.');
  }
}
