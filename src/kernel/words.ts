import { distance } from 'fastest-levenshtein';

/** Orders ids by code point, which is the same in every locale. */
export function compareIds(a: string, b: string): number {
  if (a === b) return 0;
  let index = 0;
  while (a.charCodeAt(index) === b.charCodeAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

export function byId(a: { id: string }, b: { id: string }): number {
  return compareIds(a.id, b.id);
}

/** The valid word that a typed one is, in any letter case. */
export function matchWord<Word extends string>(typed: string, valid: Iterable<Word>): Word | undefined {
  const lower = typed.toLowerCase();
  for (const word of valid) if (word.toLowerCase() === lower) return word;
  return undefined;
}

/** The valid word closest to a mistyped one, if any is close enough to be what was meant. */
export function nearestWord(typed: string, valid: Iterable<string>): string | undefined {
  const lower = typed.slice(0, 100).toLowerCase();
  let nearest: string | undefined;
  let least = Math.max(2, lower.length / 2) + 0.5;
  for (const word of valid) {
    const other = word.toLowerCase();
    const edits = distance(lower, other);
    const gap = lower.length >= 3 && other.includes(lower) ? Math.min(edits, 2) : edits;
    if (gap < least) [nearest, least] = [word, gap];
  }
  return nearest;
}

/** `a`, `a and b`, `a, b and c`. */
export function listWords(words: readonly string[], conjunction = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1) ?? ''}`;
}

/** `1 Hit`, `2 Hits`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Says that a word is unknown, and offers the nearest valid one or, if there are few, all of them. */
export function unknownWord(what: string, typed: string, valid: Iterable<string>): string {
  const words = [...valid];
  const nearest = nearestWord(typed, words);
  const complaint = `There is no ${what} "${typed.slice(0, 60)}".`;
  if (nearest !== undefined) return `${complaint} Did you mean "${nearest}"?`;
  return words.length > 0 && words.length <= 24 ? `${complaint} Use ${listWords(words, 'or')}.` : complaint;
}
