export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Items under their keys, both in the order that they came. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** `includes`, for a few ids in code that bots run at every step. The engine's own compares the letters of each that differs. */
export function hasId(ids: readonly string[], id: string): boolean {
  for (const other of ids) if (other === id) return true;
  return false;
}

/** `map`, for lists that bots read at every step. The engine's own makes two kinds of list, and code that meets both is slower. */
export function mapAlike<Item>(items: readonly Item[], change: (item: Item) => Item): Item[] {
  const changed = items.slice();
  let index = 0;
  for (const item of items) changed[index++] = change(item);
  return changed;
}
