const WIDTH = 30;
/** In milliseconds. A log gets a line now and then, and none from a short job. */
const PAUSE = { terminal: 100, log: 5000 };

/** Shows on standard error how far a job has got. */
export function progressBar(total: number, what: string): { show: (done: number) => void; clear: () => void } {
  const { stderr } = process;
  const started = performance.now();
  let shown = started;
  return {
    show(done) {
      const now = performance.now();
      if (now - shown < PAUSE[stderr.isTTY ? 'terminal' : 'log']) return;
      shown = now;
      const bar = '█'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '░');
      const seconds = Math.ceil(((now - started) * (total - done)) / done / 1000);
      const left = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
      const line = `${bar} ${done} of ${total} ${what}, ${left} left`;
      stderr.write(stderr.isTTY ? `\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`);
    },
    clear() {
      if (stderr.isTTY) stderr.write('\r\x1b[K');
    },
  };
}
