// Installs the package in other folders, from `npm pack` and from a git URL, and uses each as the manual says to.
// It tries what is committed, and needs the npm registry.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'sandtable-install-'));
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', maxBuffer: 1 << 28, stdio: ['ignore', 'pipe', 'inherit'] });

function tryOut(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run(folder, 'npm', 'install', source);

  const { round } = JSON.parse(
    run(folder, 'npx', '--no', 'sandtable', 'resolve', 'demo', '--report', 'report', '--json'),
  );
  assert.equal(round, 2);
  for (const file of ['report/armco/result.png', 'node_modules/sandtable/dist/web/index.html']) {
    assert(existsSync(join(folder, file)), `${file} is missing`);
  }
  for (const [, example] of readFileSync(join(root, 'docs/library.md'), 'utf8').matchAll(/```js\n(.*?)```/gs)) {
    assert(run(folder, process.execPath, '--input-type=module', '--eval', example).length > 0);
  }
  console.log(`Installed from ${name}: it resolves the demo round, and the manual's examples run.`);
}

try {
  const [{ filename }] = JSON.parse(run(root, 'npm', 'pack', '--json', '--pack-destination', scratch));
  tryOut('pack', join(scratch, filename));
  tryOut('git', `git+${pathToFileURL(root).href}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
