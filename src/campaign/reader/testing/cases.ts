import { describe, expect, test } from 'vitest';
import { FIELD, summary, template } from './field.ts';

/** Rows of `callsign | Movement | Action | what it comes to`. */
export function cases(title, table, campaign = FIELD) {
  const rows = table
    .trim()
    .split('\n')
    .map((row) => row.split('|').map((cell) => cell.trim()));
  describe(title, () => {
    test.each(rows)('%s, Movement "%s", Action "%s": %s', (unit, movement, action, expected) => {
      expect(summary(template(unit, movement, action), campaign)).toEqual({ [unit]: expected });
    });
  });
}
