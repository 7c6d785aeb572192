import type { MouseEvent } from 'react';

/** Ignores the second half of a double click, which lands on whatever the first has put in that place. */
export function once(act: () => void): (click: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}
