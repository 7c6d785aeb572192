import { isSkirmish, LIMITS, lookUp, matchWord, SYMBOLS, type Basis, type TokenSymbol } from '../../../kernel/index.ts';
import { fieldsOf, freeName, isFields, listOf, slugOf, textOf, without, type Fields } from './data.ts';
import type { EditedGame, RuleDataByName } from './games.ts';
import type { Shape } from './shape.ts';

/** Fields that say where an entry's figures come from. They are shown beside the figures, and not edited. */
export const PROVENANCE = ['published', 'basis', 'sourced'];

/** Fields that name or draw an entry, and are no figure of the rules. */
const DRESSING = ['name', 'aliases', 'symbol', 'look', 'faction', 'class'];

/** A game's tables with a file's changes laid over them, mistakes and all. */
export function overlaid(base: RuleDataByName, changes: Fields): RuleDataByName {
  const lay = ([name, table]: [string, Fields]) => {
    const changed = Object.entries(fieldsOf(changes[name])).map(
      ([id, change]) => [id, isFields(change) ? changedEntry(lookUp(table, id), change) : change] as const,
    );
    return [name, { ...table, ...Object.fromEntries(changed) }] as const;
  };
  return Object.fromEntries(Object.entries(base).map(lay));
}

/** An entry with a change laid over it, in which null empties a field. */
export function changedEntry(entry: unknown, change: Fields): Fields {
  return without({ ...keptOf(entry, change), ...change }, (value) => value === null);
}

/** What stands of an entry under a change: Hits take the place of FS, and the reverse. */
export function keptOf(entry: unknown, change: Fields): Fields {
  return without(fieldsOf(entry), (_, name) => (name === 'fs' && !!change.hits) || (name === 'hits' && !!change.fs));
}

/** A new entry that starts from another's figures, and claims none of them as published. */
export function copyOf(entry: unknown): Fields {
  return without(fieldsOf(entry), (_, name) => [...PROVENANCE, 'source', 'name', 'aliases'].includes(name));
}

/** Where a bundled entry's figure comes from. Undefined for what is no figure. */
export function basisInEntry(entry: Fields, field: string): Basis | undefined {
  const { published, sourced, basis } = entry;
  // An item says in a field of its own where its figures come from.
  if (entry.source !== undefined || entry[field] === undefined || DRESSING.includes(field)) return undefined;
  if (listOf(published).includes(field)) return 'published';
  if (listOf(sourced).includes(field)) return 'source';
  return ((isFields(basis) ? basis[field] : basis) ?? 'house') as Basis;
}

/** Where one of a game's numbers comes from. */
export function basisOfNumber({ bases = {}, ruleset }: EditedGame, name: string, { about = '' }: Shape): Basis {
  const cited = ruleset.rules.find(({ id }) => about.includes(`(${id})`));
  return (lookUp(bases, name)?.basis ?? cited?.basis ?? 'house') as Basis;
}

/** The kinds that can be painted, each with what it does. */
export function terrainKindsOf(
  { ruleset, bundled }: EditedGame,
  tables: RuleDataByName,
): { id: string; effect: string }[] {
  const cards = isSkirmish(ruleset) ? ruleset.terrainKinds : [];
  if (!tables.terrain) return [...cards];
  return Object.entries(tables.terrain).map(([id, kind]) => {
    const card = kind === bundled.terrain?.[id] ? cards.find((each) => each.id === id) : undefined;
    return { id, effect: card?.effect ?? effectOf(fieldsOf(kind)) };
  });
}

function effectOf(kind: Fields): string {
  const figures = Object.entries(without(copyOf(kind), (value, name) => name === 'look' || value === false));
  const words = figures.map(([name, value]) => `${spaced(name)} ${value === true ? '' : textOf(value)}`.trim());
  return words.join(', ') || 'for looks';
}

/** `blocks sight`, from `blocksSight` or `blocks-sight`. */
export function spaced(name: string): string {
  return name.replace(/([a-z])([A-Z])|-/g, '$1 $2').toLowerCase();
}

/** `heavy-walker`, from "Heavy walker", or the next such id that is not taken. */
export function idFor(name: string, taken: readonly string[]): string {
  const stem = slugOf(name).slice(0, LIMITS.idLength - 4) || 'entry';
  return matchWord(stem, taken) === undefined ? stem : freeName(stem, taken);
}

/** A unit's type, or nothing if it names none. */
export function typeOf({ types = {} }: RuleDataByName, { type }: Fields): Fields {
  return fieldsOf(lookUp(types, textOf(type)));
}

export function symbolOf({ symbol }: Fields): TokenSymbol {
  return SYMBOLS.find((each) => each === symbol) ?? 'infantry';
}
