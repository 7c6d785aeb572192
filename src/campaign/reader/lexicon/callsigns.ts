import { memoised } from '../../../kernel/memo.ts';
import type { Unit } from '../../../rulesets/meta-campaign/index.ts';
import { keyOf } from './lexemes.ts';
import { Names, NUMBER_WORDS, push } from './names.ts';

/** The units that a typed callsign fits. */
export interface Fit {
  typed: string;
  units: readonly Unit[];
  exact: boolean;
}

/** The units that can be given orders. */
export class Callsigns {
  readonly names: Names<Unit>;
  readonly #units: readonly Unit[];
  #byPart: Map<string, Unit[]> | undefined;

  constructor(units: readonly Unit[]) {
    this.#units = units;
    this.names = new Names(units.map((unit) => [unit.id, unit]));
  }

  /** A unit to read words for when they name none, and their author has none. */
  get any(): Unit | undefined {
    return this.#units[0];
  }

  /** By the whole callsign, or else by part of one or a slip in typing it. */
  readonly fit = memoised((typed: string): Fit => {
    const units = this.names.named(typed);
    return units.length > 0 ? { typed, units: narrowed(units, typed), exact: true } : this.#fitLoosely(typed);
  });

  #fitLoosely(typed: string): Fit {
    const figures = typed.replace(/(?<=[ -])[a-z]+$|^[a-z]+(?=[ -])/gi, (word) => {
      const value = NUMBER_WORDS.indexOf(word.toLowerCase());
      return value < 0 ? word : String(value);
    });
    const spelled = typed.normalize('NFD').replace(/\u0308/g, 'e');
    const whole = [figures, spelled].map((form) => this.names.named(form)).find((units) => units.length > 0);
    if (whole) return { typed, units: narrowed(whole, typed), exact: true };

    const parts = (this.#byPart ??= this.#indexParts()).get(keyOf(figures)) ?? [];
    if (parts.length > 1) return { typed, units: parts, exact: false };
    const unnumbered = this.names.named(keyOf(figures).replace(/(?<=\D)0?1$/, ''));
    return { typed, units: [...new Set([...parts, ...unnumbered, ...this.names.near(figures)])], exact: false };
  }

  #indexParts(): Map<string, Unit[]> {
    const index = new Map<string, Unit[]>();
    for (const unit of this.#units) {
      const key = keyOf(unit.id);
      const parts = new Set(unit.id.split(/[ _-]/).map(keyOf));
      for (let length = 3; length < key.length; length++)
        if (!/\d/.test(key.charAt(length - 1))) parts.add(key.slice(0, length));
      for (const part of parts) if (/\p{L}{3}/u.test(part)) push(index, part, unit);
    }
    return index;
  }
}

/** Of callsigns that differ only in case or punctuation, the one that was typed. */
export function narrowed(units: readonly Unit[], typed: string): readonly Unit[] {
  if (units.length < 2) return units;
  const same = units.filter(({ id }) => id === typed);
  const alike = units.filter(({ id }) => id.toLowerCase() === typed.toLowerCase());
  return [same, alike].find((found) => found.length > 0) ?? units;
}
