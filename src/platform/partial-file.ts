import { createHash, randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';

const MACHINE = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
/** Which machine and process is writing it. SQLite keeps a journal beside a file. */
const PARTIAL = /\.sandtable-(?<machine>[0-9a-f]{8})-(?<pid>\d+)-[0-9a-f]{8}\.part(?:-journal)?$/;
/** What follows a file's name in the partial files of earlier releases. */
const UNSIGNED = /^\.(?:[0-9a-f]{16}|[0-9a-f-]{36})\.part(?:-journal)?$/;
const ABANDONED_AFTER_MILLISECONDS = 3_600_000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const unfinished = new Set<string>();

/**
 * Has a file written under another name, and gives it its own once it is whole. If the process is interrupted, what was written is
 * removed. If it is killed outright, the next file written in that folder removes it.
 */
export async function writeAside<T>(path: string, write: (partial: string) => Promise<T>): Promise<T> {
  await mkdir(dirname(path), { recursive: true });
  await sweep(dirname(path), basename(path));
  const partial = `${path}.sandtable-${MACHINE}-${process.pid}-${randomUUID().slice(0, 8)}.part`;
  if (unfinished.size === 0) watch('on');
  unfinished.add(partial);
  try {
    const result = await write(partial);
    await rename(partial, path);
    return result;
  } finally {
    discard(partial);
    unfinished.delete(partial);
    if (unfinished.size === 0) watch('off');
  }
}

function discard(partial: string): void {
  try {
    for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
  } catch {
    // Windows removes no file that is open. A later sweep will.
  }
}

function discardAll(): void {
  unfinished.forEach(discard);
}

function interrupted(signal: NodeJS.Signals): void {
  // A program that listens for the signal itself may mean to carry on.
  if (process.listenerCount(signal) > 1) return;
  discardAll();
  watch('off');
  process.kill(process.pid, signal);
}

function watch(turn: 'on' | 'off'): void {
  process[turn]('exit', discardAll);
  for (const signal of SIGNALS) process[turn](signal, interrupted);
}

async function sweep(folder: string, target: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const writer = PARTIAL.exec(name)?.groups;
    if (!writer && !(name.startsWith(target) && UNSIGNED.test(name.slice(target.length)))) continue;
    const path = join(folder, name);
    const isOrphan = writer?.machine === MACHINE && !isRunning(Number(writer.pid));
    if (isOrphan || (await isAbandoned(path))) await rm(path, { force: true }).catch(() => null);
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

async function isAbandoned(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => null);
  return found !== null && Date.now() - found.mtimeMs > ABANDONED_AFTER_MILLISECONDS;
}
