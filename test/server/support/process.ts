import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { COMMAND } from '../../support/cli.ts';
import { Client } from './client.ts';

/** The real `sandtable serve`, in a process of its own. */
export async function serve(folder, ...args) {
  const child = spawn(process.execPath, [...COMMAND, 'serve', '--port', '0', ...args], { cwd: folder });
  onTestFinished(() => void child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  let printed = '';
  for (const output of [child.stdout, child.stderr]) output.on('data', (text) => (printed += text));
  await expect.poll(() => printed).toMatch(/listening|sandtable:/);
  const [, url, token] = /(http\S+)\/join#(\S+)/.exec(printed) ?? expect.unreachable(printed);
  const stop = (signal) => (child.kill(signal), exited);
  return { url, token, stop, pid: child.pid, host: new Client({ url }, token) };
}
