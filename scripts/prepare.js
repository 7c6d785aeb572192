// Installs and builds whatever is missing or stale, so that a fresh clone needs nothing but Node.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const STAMP = 'dist/.built';
const SOURCES = ['src', 'content', 'scripts', 'package.json', 'tsconfig.json', 'vite.config.js'];
/** Progress goes to standard error, which keeps `npm pack --json` readable. */
const PROGRESS = ['ignore', 2, 2];

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

function node(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: PROGRESS });
  if (status !== 0) process.exit(status ?? 1);
}

function stop(message) {
  console.error(message);
  process.exit(2);
}

function expectNode() {
  const least = manifest.engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(least, 'en', { numeric: true }) >= 0) return;
  stop(`Node ${process.versions.node} is too old for Sandtable. Install the current LTS from https://nodejs.org.`);
}

function npm(words, stdio) {
  // A global install from git runs this without development dependencies, and hands its --global down to us.
  const here = '--global=false --location=project --prefix=. --dry-run=false';
  // On Windows npm is a batch file, which only a shell runs.
  return spawnSync(`npm ${words} ${here}`, { shell: true, stdio }).status === 0;
}

function install() {
  // npm writes its own file last, so an install that was cut short has none.
  const names = ['.package-lock.json', ...Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })];
  if (names.every((name) => existsSync(join('node_modules', name)))) return;
  console.error('Fetching what Sandtable needs. This happens once, and takes a few minutes...');
  // Nothing here needs an install script, but for the SQLite of an older Node.
  if (npm('install --include=dev --ignore-scripts --no-save --no-audit --no-fund --loglevel=error', PROGRESS)) return;
  stop('Sandtable could not be installed. Check that this computer is online and has room, and start again.');
}

/** Node has a SQLite of its own from 22.16. If an older one's cannot be compiled, the server says what to do. */
function compileSqlite() {
  const works = (code) => spawnSync(process.execPath, ['--eval', code], { stdio: 'ignore' }).status === 0;
  if (works("new (require('node:sqlite').DatabaseSync)(':memory:').isTransaction.valueOf()")) return;
  if (!existsSync('node_modules/better-sqlite3') || works("require('better-sqlite3')(':memory:')")) return;
  console.error(`Compiling SQLite for Node ${process.versions.node}. This happens once, and takes a few minutes...`);
  if (npm('rebuild better-sqlite3', process.env.SANDTABLE_DEBUG ? PROGRESS : 'ignore')) return;
  console.error('SQLite could not be compiled. SANDTABLE_DEBUG=1 shows why.');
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

expectNode();
install();
compileSqlite();
build();
