import { InputError } from '../kernel/index.ts';

// Running out of memory ends a process, and cannot be caught. So each reader works out from the text what parsing it would take.

/** What a desktop browser gives a page. */
const USUAL_HEAP = 4 * 2 ** 30;

interface Host {
  process?: { getBuiltinModule?: (name: string) => { getHeapStatistics: () => { heap_size_limit: number } } };
}

let heap: number | undefined;

/** Half of the heap, since the rest is needed for whatever is made of the data. */
function room(): number {
  heap ??= (globalThis as Host).process?.getBuiltinModule?.('node:v8').getHeapStatistics().heap_size_limit;
  return (heap ?? USUAL_HEAP) / 2;
}

export const hasRoom = (bytes: number): boolean => bytes <= room();

export function expectRoom(bytes: number): void {
  if (hasRoom(bytes)) return;
  const megabytes = (count: number) => Math.ceil(count / 2 ** 20);
  const sizes = `about ${megabytes(bytes)} MB of memory, and there is room for ${megabytes(room())}`;
  const option = `NODE_OPTIONS=--max-old-space-size=${megabytes(2 * bytes)}`;
  throw new InputError(`Reading this would take ${sizes}. If it is not damaged, run Sandtable with ${option}.`);
}

/** How many times a pattern, which must be global, is found. No list of them is made. */
export function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  for (pattern.lastIndex = 0; pattern.test(text);) count++;
  return count;
}
