const isNested = (item: unknown) => typeof item === 'object';

/** A deep copy of plain JSON data, several times faster than `structuredClone`. Keys that hold undefined are dropped. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  // Most lists are points. Indexing them here, beside lists of objects, would make V8 box their numbers for good.
  if (Array.isArray(value)) return (value.some(isNested) ? value.map(copy) : value.slice()) as T;
  const twin: Partial<T> = {};
  for (const key in value) {
    const inner = value[key];
    if (inner !== undefined && key !== '__proto__') twin[key] = typeof inner === 'object' ? copy(inner) : inner;
  }
  return twin as T;
}

/**
 * `{ ...thing, ...changes }`, for code that runs for every unit. V8 gives a spread that gains a key a hidden class of its own, which
 * takes microseconds to make and slows all code that reads it.
 */
export function amended<Thing extends object, Changes extends object>(thing: Thing, changes: Changes) {
  return Object.assign({}, thing, changes) as Omit<Thing, keyof Changes> & Changes;
}

/** Whether two values would be the same once saved, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  const left = a as Record<string, unknown>;
  const right = b as Record<string, unknown>;
  for (const key of Object.keys(left)) if (left[key] !== right[key] && !sameJson(left[key], right[key])) return false;
  return Object.keys(right).every((key) => left[key] !== undefined || right[key] === undefined);
}

/** Looks up a key that a user chose, so that `constructor` finds nothing. */
export function lookUp<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
