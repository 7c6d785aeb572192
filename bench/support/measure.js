/** How many milliseconds some work takes. */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The value that a fraction of the samples are at or below. */
export function percentile(samples, fraction) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))];
}

export const median = (samples) => percentile(samples, 0.5);

/** Prints a figure against its bar, and fails the run if it misses. */
export function bar(label, figure, met) {
  console.log(`${met ? 'ok  ' : 'MISS'} ${label}: ${figure}`);
  if (!met) process.exitCode = 1;
}

/** How many seconds of processor time some work takes, which other programs on the machine disturb less than the clock. */
export function processorTime(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** How many milliseconds some work takes that has to be waited for. */
export async function wait(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
