import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Piscina } from 'piscina';
import { counted, InputError } from '../kernel/index.ts';
import { sweep } from './sweep.ts';

/** Functions of one argument, whose argument and result can be copied between threads. */
type Tasks = Record<string, (input: never) => unknown>;

/** An error loses its class on the way out of a thread, so a user's mistake travels as data. */
type TaskReply = { value: unknown } | { mistake: string };

/** What a worker's module exports by default. */
export function workerFor(tasks: Tasks): (job: { name: string; input: never }) => Promise<TaskReply> {
  return async ({ name, input }) => {
    try {
      return { value: await tasks[name]?.(input) };
    } catch (error) {
      if (error instanceof InputError) return { mistake: error.message };
      throw error;
    } finally {
      // After the answer has gone.
      setImmediate(sweep);
    }
  };
}

const EXTENSION = extname(import.meta.url);

/** Run from source, each thread needs a TypeScript loader of its own. */
function loaderArguments(): string[] {
  if (EXTENSION !== '.ts') return [];
  const script = `import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))}; register();`;
  return ['--import', `data:text/javascript,${encodeURIComponent(script)}`];
}

/** Threads that run the tasks of one module. They start when first needed. */
export class Pool<Offered extends Tasks> {
  readonly #threads: Piscina<unknown, TaskReply>;
  readonly #seconds: number | undefined;
  readonly #waiting = new Set<(error: Error) => void>();

  /**
   * `module` names the worker's source file, such as `new URL('./tasks.ts', import.meta.url)`. A task that is not
   * done within `seconds` of being asked for is stopped. Where the system allows it, `yielding` threads run at a low priority.
   */
  constructor(module: URL, threads = availableParallelism(), seconds?: number, { yielding = false } = {}) {
    this.#seconds = seconds;
    this.#threads = new Piscina({
      filename: module.href.replace(/\.ts$/, EXTENSION),
      execArgv: loaderArguments(),
      minThreads: 0,
      maxThreads: threads,
      niceIncrement: yielding ? 4 : 0,
      idleTimeout: 600_000,
    });
    // A thread that cannot start belongs to no task, and would leave them all waiting for ever.
    this.#threads.on('error', (error: Error) => this.#waiting.forEach((fail) => fail(error)));
  }

  async run<Name extends keyof Offered & string>(
    name: Name,
    input: Parameters<Offered[Name]>[0],
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const stop = new AbortController();
    const timer = this.#seconds === undefined ? undefined : setTimeout(() => stop.abort(), this.#seconds * 1000);
    const outcome = await new Promise<TaskReply>((resolve, reject) => {
      this.#waiting.add(reject);
      void this.#threads
        .run({ name, input }, { signal: stop.signal })
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    })
      .catch((error: unknown) => {
        if (!stop.signal.aborted) throw error;
        return {
          mistake: `This took more than ${counted(this.#seconds ?? 0, 'second')}, so it was stopped. Nothing has changed.`,
        };
      })
      .finally(() => clearTimeout(timer));
    if ('mistake' in outcome) throw new InputError(outcome.mistake);
    return outcome.value as Awaited<ReturnType<Offered[Name]>>;
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
