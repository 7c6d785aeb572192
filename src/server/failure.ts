import type { Failure } from './api/index.ts';

/** A request that is turned down, with what to tell whoever made it. */
export class Declined extends Error {
  override name = 'Declined';
  readonly failure: Failure;

  constructor(error: Failure['error'], message: string, details: Omit<Failure, 'error' | 'message'> = {}) {
    super(message);
    this.failure = { error, message, ...details };
  }
}
