import type { Dice } from './dice.ts';
import type { Entered, EnteredDice } from './entered.ts';
import { lookUp } from './json.ts';
import { Stream } from './stream.ts';

/** The dice of one command. They come from the committed seed, unless they were entered, and they note which. */
export class CommittedDice implements Dice {
  /** Whether any die or card was drawn. */
  used = false;
  /** What was taken from the entered dice, in a form that gives the same faces when handed back. */
  entered: Entered | undefined;

  readonly #streamName: (who: string) => string;
  readonly #table: EnteredDice | undefined;
  readonly #streams = new Map<string, Stream>();

  /** `streamName` gives the secret name of the stream that a unit or side draws from. */
  constructor(streamName: (who: string) => string, table?: EnteredDice) {
    this.#streamName = streamName;
    this.#table = table;
  }

  roll(faces: number, unit: string, figure?: string): number {
    const own = figure === undefined ? undefined : this.#enteredFace(faces, figure, false);
    return own ?? this.#enteredFace(faces, unit, true) ?? this.#stream(unit).below(faces) + 1;
  }

  rollForSide(faces: number, side: string): number {
    return this.#enteredFace(faces, side, false) ?? this.#stream(side).below(faces) + 1;
  }

  sideIsStuck(side: string): boolean {
    return this.#facesLeft(side, false)?.length === 1;
  }

  unitIsStuck(unit: string): boolean {
    return this.#facesLeft(unit, true)?.length === 1;
  }

  draw(cards: readonly string[]): string {
    const card = this.#table?.takeCard(cards);
    if (card === undefined) return this.#stream('@deck').pick(cards);
    this.used = true;
    ((this.entered ??= {}).cards ??= []).push(card);
    return card;
  }

  #facesLeft(who: string, orAnyUnit: boolean): number[] | undefined {
    const left = this.#table?.facesLeft(who, orAnyUnit);
    if (left) {
      const rolls = ((this.entered ??= {}).rolls ??= {});
      rolls[who] = lookUp(rolls, who) ?? left;
    }
    return left;
  }

  #enteredFace(faces: number, who: string, orAnyUnit: boolean): number | undefined {
    const face = this.#facesLeft(who, orAnyUnit)?.[0];
    if (face === undefined) return undefined;
    this.used = true;
    this.#table?.advance(who);
    return Math.min(face, faces);
  }

  #stream(who: string): Stream {
    this.used = true;
    const name = this.#streamName(who);
    let stream = this.#streams.get(name);
    if (!stream) this.#streams.set(name, (stream = new Stream(name)));
    return stream;
  }
}
