// Times `sandtable --help` against a start of Node that does nothing, turn about.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { bar, median, time } from './support/measure.js';

const RUNS = 21;
const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

const start = (...args) => time(() => execFileSync(process.execPath, args));
const runs = Array.from({ length: RUNS }, () => [start('--eval', ''), start(COMMAND, '--help')]);
const [bare, help] = [0, 1].map((column) => median(runs.map((run) => run[column])));

console.log(`     a bare start of Node: ${bare.toFixed(0)} ms; sandtable --help: ${help.toFixed(0)} ms`);
bar('--help takes at most 3 times a bare start', (help / bare).toFixed(1), help / bare <= 3);
