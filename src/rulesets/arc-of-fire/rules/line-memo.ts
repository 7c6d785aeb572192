import type { Point } from '../../../geometry/index.ts';

const SLOTS = 2048;
/** Both ends of a line, and its answer. */
const WIDTH = 5;

/** The answers for recent lines. Most figures stand still for many commands, and every one of those asks who sees whom. */
export class LineMemo {
  readonly #slots = new Float64Array(SLOTS * WIDTH).fill(NaN);

  recall(a: Point, b: Point): boolean | undefined {
    const slots = this.#slots;
    const at = slotOf(a, b);
    const isKnown = slots[at] === a[0] && slots[at + 1] === a[1] && slots[at + 2] === b[0] && slots[at + 3] === b[1];
    return isKnown ? slots[at + 4] === 1 : undefined;
  }

  /** Takes the place of whichever line had its slot. */
  keep(a: Point, b: Point, answer: boolean): boolean {
    const slots = this.#slots;
    const at = slotOf(a, b);
    slots[at] = a[0];
    slots[at + 1] = a[1];
    slots[at + 2] = b[0];
    slots[at + 3] = b[1];
    slots[at + 4] = Number(answer);
    return answer;
  }
}

const slotOf = (a: Point, b: Point) =>
  ((a[0] * 7919 + a[1] * 10_477 + b[0] * 13_001 + b[1] * 15_487) & (SLOTS - 1)) * WIDTH;
