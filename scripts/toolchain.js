// A Node from conda-forge and an npm from the registry, in a scratch folder, for trying an install as a user would.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const run = (cwd, env, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', maxBuffer: 1 << 28, stdio: ['ignore', 'pipe', 'inherit'] });

/** `bare` is an environment whose PATH has Node, npm, a shell and git, and no compiler. `full` adds this machine's PATH. */
export function toolchain(scratch, node, npm) {
  const [nodeHome, npmHome, bin] = [`node-${node}`, `npm-${npm}`, `bin-${node}-${npm}`].map((name) =>
    join(scratch, name),
  );
  const here = (...command) => run(scratch, process.env, ...command).trim();
  if (!existsSync(nodeHome))
    here('micromamba', 'create', '-qy', '-p', nodeHome, '--override-channels', '-c', 'conda-forge', `nodejs=${node}`);
  if (!existsSync(npmHome)) here('npm', 'install', '--prefix', npmHome, '--loglevel=error', `npm@${npm}`);
  if (!existsSync(bin)) {
    mkdirSync(bin);
    symlinkSync(join(nodeHome, 'bin/node'), join(bin, 'node'));
    for (const name of ['npm', 'npx'])
      symlinkSync(join(npmHome, `node_modules/npm/bin/${name}-cli.js`), join(bin, name));
    // The rest are for git's own scripts.
    for (const name of ['sh', 'git', 'basename', 'dirname', 'grep', 'sed', 'uname'])
      symlinkSync(here('sh', '-c', `command -v ${name}`), join(bin, name));
  }

  // What `npm run` tells a script about itself would mislead another npm.
  const ofThisRun = /^npm_(?!config_)|^npm_config_(local_prefix|prefix|global_prefix|node_gyp|user_agent)$/;
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ofThisRun.test(name)));
  // No binary is fetched from elsewhere, as none is for a user behind a strict firewall.
  const bare = { ...inherited, PATH: bin, npm_config_build_from_source: 'true', npm_config_nodedir: nodeHome };
  const version = (command) =>
    run(scratch, { ...inherited, PATH: bin }, command, '--version')
      .trim()
      .replace('v', '');
  return {
    name: `Node ${version('node')}, npm ${version('npm')}`,
    bare,
    full: { ...bare, PATH: bin + delimiter + process.env.PATH },
  };
}
