import { setTimeout as sleep } from 'node:timers/promises';
import { must } from '../../kernel/index.ts';

/** Does a party's work. It calls `gather` when it is ready to begin, which closes the party and gives its inputs. */
type Work<Input, T> = (gather: () => Input[]) => Promise<PromiseSettledResult<T>[]>;

interface Party {
  inputs: unknown[];
  isOpen: boolean;
  outcomes: Promise<PromiseSettledResult<unknown>[]>;
  /** Resolves when the next party of its name may begin. */
  rested: Promise<void>;
}

const LARGEST_PARTY = 200;
/**
 * Node takes one new connection in each turn of its loop, and SQLite's commit holds the loop up. Without a rest after each
 * party, the next would never be more than one, however many waited to connect.
 */
const REST_FOR_EACH_MILLISECOND = 3;
const LONGEST_REST_MILLISECONDS = 50;

/** Gathers the inputs that wait under one name, so that one piece of work does them all. */
export class Parties {
  readonly #latest = new Map<string, Party>();

  async join<Input, T>(name: string, input: Input, work: Work<Input, T>): Promise<T> {
    const latest = this.#latest.get(name);
    const party = latest?.isOpen && latest.inputs.length < LARGEST_PARTY ? latest : this.#found(name, work, latest);
    const place = party.inputs.push(input) - 1;
    const outcome = must((await party.outcomes)[place], 'an outcome');
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value as T;
  }

  #found<Input, T>(name: string, work: Work<Input, T>, previous?: Party): Party {
    const inputs: Input[] = [];
    let began = 0;
    const gather = () => {
      party.isOpen = false;
      return inputs;
    };
    const outcomes = Promise.resolve(previous?.rested).then(() => {
      began = performance.now();
      return work(gather).finally(gather);
    });
    const rested = Promise.allSettled([outcomes]).then(async () => {
      await sleep(Math.min((performance.now() - began) * REST_FOR_EACH_MILLISECOND, LONGEST_REST_MILLISECONDS));
      if (this.#latest.get(name) === party) this.#latest.delete(name);
    });
    const party: Party = { inputs, isOpen: true, outcomes, rested };
    this.#latest.set(name, party);
    return party;
  }
}
