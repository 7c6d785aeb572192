/**
 * The steps that a search has yet to take, least estimate first and then lowest tile. A binary heap, written out because a queue
 * that calls a comparator was most of the cost of a long march, and one that does not has no way to break ties.
 */
export class Frontier<Step extends { tile: number }> {
  readonly #estimates: number[] = [];
  readonly #steps: Step[] = [];

  push(step: Step, estimate: number): void {
    this.#rise(this.#steps.length, step, estimate);
  }

  /** The next step, unless its estimate is over a limit. */
  pop(limit: number): Step | undefined {
    const [estimates, steps] = [this.#estimates, this.#steps];
    if (steps.length === 0 || (estimates[0] as number) > limit) return undefined;
    const first = steps[0];
    const estimate = estimates.pop();
    const last = steps.pop();
    if (!last || estimate === undefined || steps.length === 0) return first;
    // The hole sinks to the bottom, which is nearly always where the last step belongs.
    let hole = 0;
    for (let child = 1; child < steps.length; child = 2 * hole + 1) {
      if (child + 1 < steps.length && this.#precedes(child + 1, steps[child] as Step, estimates[child] as number))
        child++;
      estimates[hole] = estimates[child] as number;
      steps[hole] = steps[child] as Step;
      hole = child;
    }
    this.#rise(hole, last, estimate);
    return first;
  }

  #rise(hole: number, step: Step, estimate: number): void {
    const [estimates, steps] = [this.#estimates, this.#steps];
    for (let parent = (hole - 1) >> 1; hole > 0 && !this.#precedes(parent, step, estimate); parent = (hole - 1) >> 1) {
      estimates[hole] = estimates[parent] as number;
      steps[hole] = steps[parent] as Step;
      hole = parent;
    }
    estimates[hole] = estimate;
    steps[hole] = step;
  }

  #precedes(index: number, step: Step, estimate: number): boolean {
    const own = this.#estimates[index] as number;
    return own < estimate || (own === estimate && (this.#steps[index] as Step).tile <= step.tile);
  }
}
