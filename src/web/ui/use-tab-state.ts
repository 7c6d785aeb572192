import { useCallback, useEffect, useState } from 'react';

/**
 * State that outlasts its screen, a reload, and a phone putting the page to sleep, until the tab is closed.
 * It is read once, at the start. With no name, or where storage is forbidden or full, it is ordinary state.
 */
export function useTabState<Value>(name: string | undefined): [Value | null, (value: Value | null) => void] {
  const key = name && `sandtable.${name}`;
  const [value, setValue] = useState(() => (key ? (read(key) as Value | null) : null));
  useEffect(() => {
    if (key) write(key, value);
  }, [key, value]);
  // Written at once as well, since clearing it often closes its screen before any effect runs.
  const keep = useCallback(
    (next: Value | null) => {
      if (key) write(key, next);
      setValue(next);
    },
    [key],
  );
  return [value, keep];
}

function read(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

function write(key: string, value: unknown): void {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It still lasts as long as its screen.
  }
}
