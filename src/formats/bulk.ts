import { InputError, LIMITS } from '../kernel/index.ts';

export const TOO_DEEP = `Its lists and fields nest more than ${LIMITS.nesting} deep.`;

/** Throws if parsed data nests too deep or holds too many values. What a YAML alias repeats counts each time. */
export function checkBulk(data: unknown, mostValues: number = LIMITS.values): void {
  let values = 0;
  const walk = (value: unknown, depth: number): void => {
    if (++values > mostValues) throw new InputError(`It holds more than ${mostValues} values.`);
    if (typeof value !== 'object' || value === null) return;
    if (depth === LIMITS.nesting) throw new InputError(TOO_DEEP);
    for (const inner of Array.isArray(value) ? value : Object.values(value)) walk(inner, depth + 1);
  };
  walk(data, 0);
}
