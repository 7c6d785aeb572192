import type { AccountLine } from './model.ts';

/** A line, and the unit whose account it goes in. */
export type Told = readonly [unit: string, line: AccountLine];

/** Null is a unit that the seat did not see, which has no account. */
export function lineFor(unit: string | null, kind: AccountLine['kind'], text: string, ...rules: string[]): Told {
  return [unit ?? '', { kind, text, rules }];
}
