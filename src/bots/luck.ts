import { Stream, type Dice } from '../kernel/index.ts';
import { hash, mix, scaled } from './whim.ts';

/**
 * The chance in an imagined future, which can be run again. Each unit has its own dice for each round, so two playouts that
 * begin differently still share most of their luck, and what parts them is the decision. It is quick, and not for real dice.
 */
export class Luck extends Stream implements Dice {
  #seed = 0;
  #mirrored = false;
  #round = 0;
  #choices = 0;
  readonly #thrown = new Map<string, number>();

  constructor() {
    super('');
  }

  /** Starts a future. Its mirror image throws high wherever it throws low, so that a pair of them is lucky for neither side. */
  begin(seed: number, mirrored: boolean): void {
    this.#seed = seed;
    this.#mirrored = mirrored;
    this.#round = 0;
    this.#choices = hash(seed, '@guess');
  }

  /** Puts the dice, and the draws that a side's candidates will make, back in step with other runs of this future. */
  decide(round: number, side: string): void {
    if (round !== this.#round) this.#thrown.clear();
    this.#round = round;
    this.#choices = this.#next(`@${side}`);
  }

  override below(count: number): number {
    this.#choices = mix(this.#choices, 0);
    return scaled(this.#choices, count);
  }

  roll(faces: number, unit: string, figure?: string): number {
    const face = scaled(this.#next(figure ?? unit), faces);
    return this.#mirrored ? faces - face : face + 1;
  }

  rollForSide(faces: number, side: string): number {
    return this.roll(faces, side);
  }

  sideIsStuck(): boolean {
    return false;
  }

  unitIsStuck(): boolean {
    return false;
  }

  /** Cards come in one order for the round, whichever of them are left. */
  draw(cards: readonly string[]): string {
    const shuffle = mix(this.#seed, this.#round);
    return cards.reduce((top, card) => (hash(shuffle, card) > hash(shuffle, top) !== this.#mirrored ? card : top));
  }

  #next(who: string): number {
    const thrown = this.#thrown.get(who) ?? 0;
    this.#thrown.set(who, thrown + 1);
    return mix(hash(mix(this.#seed, this.#round), who), thrown);
  }
}
