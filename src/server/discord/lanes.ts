/** Work that is done one piece at a time within each lane, while the lanes run side by side. */
export class Lanes {
  readonly #last = new Map<string, Promise<void>>();
  readonly #warn: (error: unknown) => void;

  constructor(warn: (error: unknown) => void) {
    this.#warn = warn;
  }

  isBusy(lane: string): boolean {
    return this.#last.has(lane);
  }

  add(lane: string, work: () => Promise<void>): void {
    const last = (this.#last.get(lane) ?? Promise.resolve())
      .then(work)
      .catch(this.#warn)
      .finally(() => {
        if (this.#last.get(lane) === last) this.#last.delete(lane);
      });
    this.#last.set(lane, last);
  }

  async drained(): Promise<void> {
    await Promise.all(this.#last.values());
  }
}
