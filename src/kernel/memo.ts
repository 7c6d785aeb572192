/** A function that works out its answer for each key once. */
export function memoised<Key, Value extends object | number | string | null>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = workOut(key)));
    return value;
  };
}

/** The same for objects that never change. Only the last is kept alive, which spares a lookup when it is asked about again. */
export function perObject<Key extends object, Value extends object>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  let last: { key: Key; value: Value } | undefined;
  return (key) => {
    if (last?.key === key) return last.value;
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = workOut(key)));
    last = { key, value };
    return value;
  };
}
