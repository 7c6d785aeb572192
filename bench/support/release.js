// The first release, built beside this one, for the benchmarks whose bar is a share of its time.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const RELEASE = '7b0d0fd';

const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));
/** Outside the repository, or Node would lend the release our own packages. */
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sandtable');

const isBuilt = (folder) => existsSync(join(folder, 'dist/cli/main.js'));

/** The folder in SANDTABLE_RELEASE, or else that commit, which is installed and built in the user's cache the first time. */
function releaseFolder() {
  const given = process.env.SANDTABLE_RELEASE;
  if (given && !isBuilt(given)) throw new Error(`SANDTABLE_RELEASE names ${given}, which holds no built Sandtable.`);
  const folder = given ? resolve(given) : join(CACHE, RELEASE);
  if (!isBuilt(folder)) build(folder);
  return folder;
}

/** It is built under another name, so that a build that was cut short is never taken for a whole one. */
function build(folder) {
  console.error(`Building release ${RELEASE} in ${folder}, once...`);
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  const run = (cwd, command, ...args) =>
    execFileSync(command, args, {
      cwd,
      stdio: ['ignore', 2, 2],
      shell: command === 'npm' && process.platform === 'win32',
    });
  try {
    run(REPOSITORY, 'git', 'archive', '--output', join(draft, 'source.tar'), RELEASE);
    run(draft, 'tar', '-xf', 'source.tar');
    // Its `prepare` script builds it.
    run(draft, 'npm', 'ci', '--include=dev', '--no-audit', '--no-fund');
    rmSync(folder, { recursive: true, force: true });
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** The path of one of the release's built files, such as `cli/main.js`. */
export const releasePath = (file) => join(releaseFolder(), 'dist', file);

/** One of the release's built modules, such as `campaign/index.js`. */
export const importRelease = (file) => import(pathToFileURL(releasePath(file)).href);
