import { lookUp } from './json.ts';

/** Dice thrown and cards turned at a real table. */
export interface Entered {
  /** Faces by unit, figure or side, shown in turn; the last repeats. `*` is every unit that is not named. */
  rolls?: Record<string, number[]>;
  /** Cards that top the deck. */
  cards?: string[];
}

/** Hands out entered dice and cards in turn, over any number of commands. */
export class EnteredDice {
  readonly #rolls: Record<string, number[]>;
  readonly #cards: string[];
  readonly #taken = new Map<string, number>();

  constructor({ rolls = {}, cards = [] }: Entered) {
    this.#rolls = rolls;
    this.#cards = [...cards];
  }

  /** The faces that `who` has yet to show, or undefined if its dice were not entered. Each unit goes through `*` by itself. */
  facesLeft(who: string, orAnyUnit: boolean): number[] | undefined {
    const faces = lookUp(this.#rolls, who) ?? (orAnyUnit ? this.#rolls['*'] : undefined);
    return faces?.length ? faces.slice(Math.min(this.#taken.get(who) ?? 0, faces.length - 1)) : undefined;
  }

  advance(who: string): void {
    this.#taken.set(who, (this.#taken.get(who) ?? 0) + 1);
  }

  /** Takes the first entered card that is still in the deck. */
  takeCard(deck: readonly string[]): string | undefined {
    const index = this.#cards.findIndex((card) => deck.includes(card));
    return index < 0 ? undefined : this.#cards.splice(index, 1)[0];
  }
}
