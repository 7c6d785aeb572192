import { REFEREE } from '../../dist/index.js';
import { bar, median, time } from './measure.js';

/**
 * The median milliseconds of each of some jobs, which are run turn about so that they meet the same noise. A job is given the number of
 * its run, does whatever is not to be timed, and returns the work that is.
 */
export function turnAbout(jobs, { warmUp = 5, runs = 11 } = {}) {
  const samples = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let run = 0; run < warmUp + runs; run++) {
    for (const [name, job] of Object.entries(jobs)) samples[name].push(time(job(run)));
  }
  return Object.fromEntries(Object.entries(samples).map(([name, times]) => [name, median(times.slice(warmUp))]));
}

/** The job of resolving a week, each time on a fresh copy of the game. */
export const resolving =
  ({ game, orders }) =>
  () => {
    const draft = game.fork();
    return () => draft.play(REFEREE, { type: 'resolve', orders });
  };

/** Prints one time against another, and fails the run if it is more than `most` times that. */
export function atMost(most, label, milliseconds, floor) {
  const ratio = milliseconds / floor;
  bar(
    `${label} (bar ${most})`,
    `${ratio.toFixed(2)} times, ${milliseconds.toFixed(0)} ms against ${floor.toFixed(1)}`,
    ratio <= most,
  );
}
