import type { Unit } from '../../../rulesets/meta-campaign/index.ts';
import type { Fit } from '../lexicon/callsigns.ts';
import type { Context } from '../lexicon/context.ts';
import { keyOf, lex } from '../lexicon/lexemes.ts';
import type { Post } from '../types.ts';

/** Who wrote a post. A file with no headers has no author, and may order anyone. */
export const authorOf = ({ authorId, author }: Post): string | undefined => authorId ?? author;

/** Each author's units, from the roster and from what they have ordered. */
export class Authors {
  readonly #context: Context;
  readonly #rostered = new Map<string, Unit[]>();
  readonly #ordered = new Map<string, Set<Unit>>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** The living units that the roster gives an author, or that they have put in their name, as in "Sam [ANVIL]". */
  rostered(post: Post): readonly Unit[] {
    const author = authorOf(post);
    if (author === undefined) return [];
    let known = this.#rostered.get(author);
    if (!known) this.#rostered.set(author, (known = this.#lookUp(post)));
    return known;
  }

  #lookUp({ author = '', authorId = '', tag = '' }: Post): Unit[] {
    const { callsigns, everything } = this.#context;
    const listed: Unit[] = [];
    for (const name of new Set([authorId, author, author.replace(/ ?[[(|].*/, '')]))
      if (keyOf(name) !== '') listed.push(...everything.players.named(name));
    const own = [...new Set(listed.length > 0 ? listed : this.#badged(`${author} ${tag}`))];
    return own.filter((unit) => unit.health > 0 && callsigns.names.named(unit.id).includes(unit));
  }

  #badged(shown: string): Unit[] {
    const { callsigns } = this.#context;
    const lexemes = lex(shown).filter(({ kind }) => kind !== 'markup');
    return lexemes.flatMap((lexeme, index) => {
      const apart = index === 0 || lexemes[index - 1]?.kind === 'mark' || /^\p{Lu}{3}/u.test(lexeme.text);
      const name = apart ? callsigns.names.at(lexemes, index) : null;
      return name &&
        (lexemes[index + name.length]?.kind ?? 'mark') === 'mark' &&
        lexemes[index - 1]?.key !== '_' &&
        lexemes[index + name.length]?.key !== '_'
        ? name.things
        : [];
    });
  }

  /** The units that an author speaks for. */
  unitsOf(post: Post): readonly Unit[] {
    const rostered = this.rostered(post);
    return rostered.length > 0 ? rostered : [...(this.#ordered.get(authorOf(post) ?? '') ?? [])];
  }

  speaksFor(post: Post, unit: Unit): boolean {
    return this.rostered(post).includes(unit) || (this.#ordered.get(authorOf(post) ?? '')?.has(unit) ?? false);
  }

  speaksForAny(post: Post, fits: readonly Fit[]): boolean {
    return fits.some(({ units }) => units.some((unit) => this.speaksFor(post, unit)));
  }

  /** A callsign that fits several units is the one of them that its author plays. */
  narrow(post: Post, fit: Fit): Fit {
    const own = fit.units.length > 1 ? fit.units.filter((unit) => this.rostered(post).includes(unit)) : [];
    return own.length === 1 ? { ...fit, units: own, exact: false } : fit;
  }

  /** The side that an author is known to play on. */
  sideOf(post: Post): string | undefined {
    return (
      this.rostered(post)[0]?.side ??
      this.#ordered
        .get(authorOf(post) ?? '')
        ?.values()
        .next().value?.side
    );
  }

  note(post: Post, unit: Unit): void {
    const author = authorOf(post);
    if (author !== undefined) this.#ordered.set(author, (this.#ordered.get(author) ?? new Set<Unit>()).add(unit));
  }
}
