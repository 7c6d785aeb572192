const MOST_STEPS = 200;

/** A value, with the ones that undo and redo lead to. */
export interface History<Value> {
  past: readonly Value[];
  present: Value;
  future: readonly Value[];
  /** What made the last change. Further changes by the same hand, such as a text box, join it as one step. */
  hand?: object;
}

export function begin<Value>(present: Value): History<Value> {
  return { past: [], present, future: [] };
}

export function record<Value>(history: History<Value>, present: Value, hand?: object): History<Value> {
  const joins = hand !== undefined && hand === history.hand;
  return {
    past: joins ? history.past : [...history.past, history.present].slice(-MOST_STEPS),
    present,
    future: [],
    hand,
  };
}

export function undo<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  const last = past.at(-1);
  return last === undefined ? history : { past: past.slice(0, -1), present: last, future: [present, ...future] };
}

export function redo<Value>(history: History<Value>): History<Value> {
  const [next, ...future] = history.future;
  return next === undefined ? history : { past: [...history.past, history.present], present: next, future };
}
