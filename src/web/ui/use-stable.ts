import { useState } from 'react';
import { sameJson } from '../../kernel/index.ts';

/** The same object from one render to the next, for as long as it holds the same data. */
export function useStable<Data>(latest: Data): Data {
  const [kept, setKept] = useState(latest);
  if (sameJson(kept, latest)) return kept;
  setKept(latest);
  return latest;
}
