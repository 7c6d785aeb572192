import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Client, eventually } from './server/support/client.ts';
import { workspace } from './support/cli.ts';

/** An unpacked copy that is built already, and a PATH with only some programs on it. Its browser writes down what it is given. */
function computer(launcher, programs) {
  const { path } = workspace();
  for (const folder of ['bin', 'my games/scripts']) mkdirSync(path(folder), { recursive: true });
  for (const file of [launcher, 'scripts/launch.sh']) cpSync(file, path(`my games/${file}`));
  writeFileSync(path('my games/scripts/prepare.js'), '');
  symlinkSync(resolve('dist'), path('my games/dist'));
  const found = (name) =>
    name === 'node' ? process.execPath : execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();
  for (const name of ['dirname', ...programs]) symlinkSync(found(name), path(`bin/${name}`));
  const script = (name, text) => {
    writeFileSync(path(`bin/${name}`), `#!/bin/sh\n${text}\n`);
    chmodSync(path(`bin/${name}`), 0o755);
  };
  for (const opener of ['open', 'xdg-open']) script(opener, `echo "$1" >> '${path('opened')}'`);
  const opened = () =>
    existsSync(path('opened')) ? readFileSync(path('opened'), 'utf8').split('\n').slice(0, -1) : [];
  return { path, script, opened, file: path(`my games/${launcher}`), env: { PATH: path('bin'), HOME: path('') } };
}

describe.runIf(process.platform !== 'win32').each(['Start on macOS.command', 'Start on Linux.sh'])('%s', (launcher) => {
  test('says how to get Node, if it is missing or too old', () => {
    const { file, env, script } = computer(launcher, ['npm']);
    const advice = { status: 2, stdout: expect.stringContaining('https://nodejs.org'), stderr: '' };
    expect(spawnSync(file, { env, encoding: 'utf8' })).toMatchObject(advice);
    const old = "Object.defineProperty(process.versions, 'node', { value: '18.19.0' });";
    script('node', `exec '${process.execPath}' -e "${old} $2"`);
    expect(spawnSync(file, { env, encoding: 'utf8' })).toMatchObject(advice);
  });

  test('opens the browser signed in, keeps the data beside itself, and the second time only opens the browser', async () => {
    const { file, env, opened, path } = computer(launcher, ['node', 'npm']);
    const child = spawn(file, ['--port', '0'], { env, detached: true, stdio: 'ignore' });
    onTestFinished(() => void process.kill(-child.pid, 'SIGKILL'));
    await eventually(opened).toHaveLength(1);
    const { origin, port, hash } = new URL(opened()[0]);
    expect(await new Client({ url: origin }, hash.slice(1)).get('/api/session')).toEqual({ host: true, games: [] });
    expect(existsSync(path('my games/sandtable-data/sandtable.db'))).toBe(true);

    const again = spawnSync(file, ['--port', port], { env, encoding: 'utf8' });
    expect(again).toMatchObject({ status: 0, stderr: expect.stringContaining('running already') });
    expect(opened()[1]).toBe(origin);
  });
});

test.runIf(process.platform !== 'win32')('from a file manager, the launcher for Linux asks for a window', () => {
  const { file, env, script } = computer('Start on Linux.sh', []);
  script('konsole', 'echo "In a window, by $1"; shift; "$@"');
  const { stdout } = spawnSync(file, { env: { ...env, DISPLAY: 'none' }, encoding: 'utf8' });
  expect(stdout).toMatch(/^In a window, by -e\nSandtable runs on Node/);
});
