import { LIMITS } from '../kernel/index.ts';

/** A word without its letter case, accents, spaces and punctuation, so that `MAIN_TANK` is `Main tank`. */
export function plain(word: string): string {
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Finds the id that a word stands for: by id first, then by name, then by alias. A word that fits two equally finds none. */
export function finderOf(
  table: Readonly<Record<string, { name?: string; aliases?: readonly string[] }>>,
): (word: string) => string | undefined {
  const entries = Object.entries(table);
  const tiers = [
    entries.map(([id]) => ({ id, word: id })),
    entries.map(([id, { name = id }]) => ({ id, word: name })),
    entries.flatMap(([id, { aliases = [] }]) => aliases.map((word) => ({ id, word }))),
  ];
  const known = new Map<string, string | undefined>();
  for (const tier of tiers.reverse()) {
    const owners = new Map<string, string | undefined>();
    for (const { id, word } of tier) {
      const key = plain(word);
      owners.set(key, owners.has(key) && owners.get(key) !== id ? undefined : id);
    }
    for (const [key, id] of owners) known.set(key, id);
  }
  return (word) =>
    Object.hasOwn(table, word) ? word : (known.get(plain(word)) ?? known.get(plain(word).replace(/s$/, '')));
}

/** Any text as something that a scenario takes for a name, with room left for a number after it. Empty if nothing is left. */
export function asName(text: string): string {
  const name = text
    .replace(/[^\p{L}\p{N}_.'/ -]+/gu, ' ')
    .replace(/ +/g, ' ')
    .replace(/^[^\p{L}\p{N}]+/u, '')
    .slice(0, LIMITS.idLength - 6)
    .replace(/[^\p{L}\p{N}]+$/u, '');
  return name in Object.prototype ? name.toUpperCase() : name;
}

/** An id in the style of the bundled ones, such as `heavy-mech`. */
export const asId = (text: string): string => asName(asName(text).toLowerCase().replace(/[ _]/g, '-'));

/** The different values in a list, the commonest first. */
export function commonest<Value>(values: readonly Value[]): Value[] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}
