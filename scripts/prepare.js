// Installs and builds whatever is missing or stale, so that a fresh clone needs nothing but Node.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const STAMP = 'dist/.built';
const SOURCES = ['src', 'content', 'scripts', 'package.json', 'tsconfig.json', 'vite.config.js'];

function run(command, args, options) {
  // Progress goes to standard error, which keeps `npm pack --json` readable.
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

const node = (...args) => run(process.execPath, args);

function install() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  if (names.every((name) => existsSync(join('node_modules', name)))) return;
  // A global install from git runs this without development dependencies, and hands its --global down to us.
  const flags = ['--include=dev', '--global=false', '--location=project', '--prefix=.', '--dry-run=false'];
  run('npm', ['install', ...flags], {
    shell: process.platform === 'win32',
    env: { ...process.env, SANDTABLE_INSTALLING: '1' },
  });
}

function lastChange(path) {
  const file = statSync(path);
  const inside = file.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(file.mtimeMs, ...inside);
}

function build() {
  const fresh = existsSync(STAMP) && lastChange(STAMP) >= Math.max(...SOURCES.map(lastChange));
  if (fresh && !process.argv.includes('--force')) return;
  console.error('Building Sandtable...');
  rmSync('dist', { recursive: true, force: true });
  // `npm run check` checks the types. Doing it here too would only slow a first start.
  node('node_modules/typescript/bin/tsc', '--noCheck');
  chmodSync('dist/cli/main.js', 0o755);
  node('scripts/write-schemas.js');
  node('node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn');
  writeFileSync(STAMP, '');
}

// The install above runs this script again, as `prepare`. The outer run does the building.
if (!process.env.SANDTABLE_INSTALLING) {
  install();
  build();
}
