/** Where in a file's data a mistake is: the keys and list positions that lead to it. */
export type DataPath = readonly PropertyKey[];

/** A mistake in something that a user gave us. Its message is written for them, and is shown with no stack trace. */
export class InputError extends Error {
  override name = 'InputError';
  readonly path: DataPath;

  constructor(message: string, path: DataPath = []) {
    super(message);
    this.path = path;
  }
}

/** For a value that the rules have already made sure of: its absence is our fault, not the user's. */
export function must<T>(value: T | null | undefined, what = 'a value'): T {
  if (value === null || value === undefined) throw new Error(`Expected ${what}.`);
  return value;
}
