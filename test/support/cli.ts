import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

/** Node's arguments for the command, as `npm test` has just built it. */
export const COMMAND = [fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url))];

/** A folder of files for one test, with the real command to run in it. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  for (const [name, contents] of Object.entries<string | Uint8Array>(files)) writeFileSync(path(name), contents);

  const run = (args, input = '') => {
    const options = { cwd: folder, input, encoding: 'utf8', maxBuffer: 1 << 28 } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [...COMMAND, ...args], options);
    return { status, stdout, stderr };
  };
  const json = (args, input = '') => {
    const { status, stdout, stderr } = run([...args, '--json'], input);
    if (status !== 0) throw new Error(`sandtable ${args.join(' ')} ended with ${status}: ${stderr}${stdout}`);
    return JSON.parse(stdout);
  };
  /** What a command prints, without holding up a server that runs in the test's own process. */
  const later = async (args) =>
    (await promisify(execFile)(process.execPath, [...COMMAND, ...args], { cwd: folder })).stdout;
  return { folder, path, run, json, later };
}
