/** Some messages, oldest first. `times` has one for each, and those of the same time keep the order they were sent in. */
export function oldestFirst<Item>(items: readonly Item[], times: readonly number[]): Item[] {
  const timed = items.map((item, index) => ({ item, time: times[index] ?? 0 }));
  const trend = timed.reduce((sum, { time }, index) => sum + Math.sign(time - (times[index - 1] ?? time)), 0);
  if (trend < 0) timed.reverse();
  return timed.sort((a, b) => a.time - b.time).map(({ item }) => item);
}
