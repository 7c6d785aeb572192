// Tries what is committed as its users would, on each Node and npm, with no compiler. It needs micromamba and the npm registry.
// Name some trials, such as `24/12` or `package`, to run only those.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { run, toolchain } from './toolchain.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'sandtable-install-'));
const STORAGE_TESTS = [
  'storage/',
  'server/backup',
  'server/restore',
  'server/durability',
  'server/crashes',
  'format-1',
];

function clone() {
  const folder = join(scratch, 'a fresh clone');
  rmSync(folder, { recursive: true, force: true });
  run(scratch, process.env, 'git', 'clone', '--quiet', root, folder);
  return folder;
}

/** Runs `npm start` until it prints its link or ends. Every trial has the one database, so each opens what the last wrote. */
async function start(folder, env) {
  const args = ['start', '--', '--port', '0', '--data', join(scratch, 'data')];
  const child = spawn('npm', args, { cwd: folder, env, detached: true });
  const closed = once(child, 'close');
  let printed = '';
  const listening = new Promise((resolve) => {
    for (const output of [child.stdout, child.stderr])
      output.on('data', (text) => /listening/.test((printed += text)) && resolve());
  });
  await Promise.race([listening, closed]);
  const [, url, token] = /(http\S+)\/join#(\S+)/.exec(printed) ?? [];
  return { printed, url, token, stop: () => (process.kill(-child.pid, 'SIGINT'), closed) };
}

/** Plays a round of the demo, and undoes another by restoring a backup. */
async function expectServes(folder, env) {
  const { printed, url, token, stop } = await start(folder, env);
  assert(url, printed);
  const api = async (method, path, body) => {
    const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) };
    const response = await fetch(`${url}/api${path}`, { method, headers, body: JSON.stringify(body) });
    assert(response.ok, `${method} ${path}: ${await response.clone().text()}`);
    return response.json();
  };
  const publish = async () => {
    const { round } = await api('GET', '/campaigns/demo');
    const { result } = await api('POST', '/campaigns/demo/draft', { round });
    return (await api('POST', '/campaigns/demo/publish', { round, draft: result.id })).round;
  };
  try {
    assert.doesNotMatch(printed, /Warning:/);
    assert.match(await (await fetch(url)).text(), /<script/);
    const { name } = await api('POST', '/host/backups');
    const round = await publish();
    await api('POST', `/host/backups/${name}/restore`);
    assert.equal(await publish(), round);
  } finally {
    await stop();
  }
}

function testStorage(folder, { name, full }) {
  const report = run(
    folder,
    { ...full, NO_COLOR: '1' },
    'node',
    'node_modules/vitest/vitest.mjs',
    'run',
    '--maxWorkers=1',
    ...STORAGE_TESTS,
  );
  console.log(`${name}: of the storage tests, ${/Tests +(.*)/.exec(report)[1]}.`);
}

async function tryClone(node, npm) {
  const tools = toolchain(scratch, node, npm);
  const folder = clone();
  if (node === 20) {
    const { printed, url, stop } = await start(folder, tools.bare);
    if (url) await stop();
    assert.match(printed, /needs a C\+\+ compiler\. Install the current LTS of Node/);
    console.log(`${tools.name}: with no compiler, "npm start" says what to do.`);
  }
  await expectServes(folder, node === 20 ? tools.full : tools.bare);
  assert.equal(run(folder, process.env, 'git', 'status', '--porcelain'), '');
  console.log(`${tools.name}: with ${node === 20 ? 'a' : 'no'} compiler, "npm start" serves, publishes and restores.`);
  if (npm === 11) testStorage(folder, tools);
}

function tryPackage(route, source, { name, bare }) {
  const folder = join(scratch, route);
  const there = (...command) => run(folder, bare, ...command);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  there('npm', 'install', source);

  const { round } = JSON.parse(there('npx', '--no', 'sandtable', 'resolve', 'demo', '--report', 'report', '--json'));
  assert.equal(round, 2);
  for (const file of ['report/armco/result.png', 'node_modules/sandtable/dist/web/index.html']) {
    assert(existsSync(join(folder, file)), `${file} is missing`);
  }
  for (const [, example] of readFileSync(join(root, 'docs/library.md'), 'utf8').matchAll(/```js\n(.*?)```/gs)) {
    assert(there('node', '--input-type=module', '--eval', example).length > 0);
  }
  console.log(`${name}: installed from ${route}, it resolves the demo round, and the manual's examples run.`);
}

function tryPackages() {
  const tools = toolchain(scratch, 24, 11);
  const [{ filename }] = JSON.parse(run(clone(), tools.bare, 'npm', 'pack', '--json', '--pack-destination', scratch));
  tryPackage('pack', join(scratch, filename), toolchain(scratch, 24, 12));
  tryPackage('git', `git+${pathToFileURL(root).href}`, tools);
}

// Node 20 is in the middle, so that each driver of SQLite opens what the other wrote.
const CELLS = ['22/10', '22/11', '22/12', '20/11', '24/10', '24/11', '24/12'];

try {
  for (const trial of process.argv.length > 2 ? process.argv.slice(2) : [...CELLS, 'package']) {
    await (trial === 'package' ? tryPackages() : tryClone(...trial.split('/').map(Number)));
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
