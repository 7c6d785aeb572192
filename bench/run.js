// Runs every benchmark in this folder, or those named: `npm run bench -- round`. Each gets a process of its own.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const folder = new URL('.', import.meta.url);
const known = readdirSync(folder).flatMap((file) =>
  file.endsWith('.js') && file !== 'run.js' ? [file.slice(0, -3)] : [],
);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;

const stranger = chosen.find((name) => !known.includes(name));
if (stranger) {
  console.error(`There is no benchmark "${stranger}". There are: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model.trim()}`);
for (const name of chosen) {
  console.log(`\n== ${name}`);
  const script = fileURLToPath(new URL(`${name}.js`, folder));
  if (spawnSync(process.execPath, [script], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
