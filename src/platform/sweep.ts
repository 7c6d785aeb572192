import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Bytes outside the heap that a thread may gain before it is swept. */
const MOST_LITTER = 8 * 1024 * 1024;

let collect: (() => void) | undefined;
let swept = 0;

/**
 * Collects this thread's garbage if it has gained many pictures or buffers. They lie outside the heap, and a thread that
 * then goes idle would hold them for as long as it lives.
 */
export function sweep(): void {
  const outside = getHeapStatistics().external_memory;
  swept = Math.min(swept, outside);
  if (outside - swept < MOST_LITTER) return;
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  collect();
  swept = getHeapStatistics().external_memory;
}
