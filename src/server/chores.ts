import { setTimeout as sleep } from 'node:timers/promises';

/** Work that is done again and again, until it is stopped. */
export class Chores {
  readonly #warn: (error: unknown) => void;
  readonly #stopping = new AbortController();
  readonly #running: Promise<void>[] = [];

  constructor(warn: (error: unknown) => void) {
    this.#warn = warn;
  }

  get stopped(): boolean {
    return this.#stopping.signal.aborted;
  }

  /** Does a chore now, and a second after each time that it ends. */
  repeat(chore: () => unknown): void {
    const loop = async () => {
      while (!this.stopped) {
        await Promise.resolve().then(chore).catch(this.#warn);
        await sleep(1000, null, this.#stopping).catch(() => null);
      }
    };
    this.#running.push(loop());
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#running);
  }
}
