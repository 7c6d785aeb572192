import type { AccountLine } from './model.ts';

/** A line, and the unit whose account it goes in. */
export type Told = readonly [unit: string, line: AccountLine];

/** Null is a unit that the seat did not see, which has no account. */
export function lineFor(unit: string | null, kind: AccountLine['kind'], text: string, ...rules: string[]): Told {
  return [unit ?? '', { kind, text, rules }];
}

/** A line with its arithmetic, on one line and perhaps a step a line. */
export function worked([unit, line]: Told, sum: string, working?: string[]): Told {
  return [unit, { ...line, sum, ...(working && { working }) }];
}
