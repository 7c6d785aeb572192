// Runs every check, two at a time, and prints the output of those that fail.
import { exec } from 'node:child_process';

// The linter takes longer than the rest together, so it gets a lane to itself. It takes the page in a run of its own, since
// the types of both halves at once nearly fill Node's heap.
const LANES = [['lint'], ['types', 'format', 'imports', 'browsers', 'unused']];

function check(name) {
  return new Promise((done) => {
    exec(`npm run --silent check:${name}`, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      console.log(`check:${name} ${error ? 'failed' : 'passed'}`);
      if (error) {
        console.log(stdout + stderr);
        process.exitCode = 1;
      }
      done();
    });
  });
}

await Promise.all(
  LANES.map(async (names) => {
    for (const name of names) await check(name);
  }),
);
