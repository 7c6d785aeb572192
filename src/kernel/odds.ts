/** The chance of each value, as pairs. */
export type Chances<Value = number> = Map<Value, number>;

export function certain<Value>(value: Value): Chances<Value> {
  return new Map([[value, 1]]);
}

export function die(faces: number): Chances {
  return new Map(Array.from({ length: faces }, (_, index) => [index + 1, 1 / faces]));
}

/** The chances after a second step that depends on the first. */
export function andThen<From, To>(first: Chances<From>, next: (value: From) => Chances<To>): Chances<To> {
  const chances: Chances<To> = new Map();
  for (const [value, p] of first) {
    for (const [outcome, q] of next(value)) chances.set(outcome, (chances.get(outcome) ?? 0) + p * q);
  }
  return chances;
}

/** Passes every value through a function. Handing it the one that resolves a roll keeps odds and results from drifting apart. */
export function mapChances<From, To>(chances: Chances<From>, resolve: (value: From) => To): Chances<To> {
  const mapped: Chances<To> = new Map();
  for (const [value, p] of chances) {
    const outcome = resolve(value);
    mapped.set(outcome, (mapped.get(outcome) ?? 0) + p);
  }
  return mapped;
}

/** The total of `count` independent tries, each a whole number from 0 up. */
export function sumOf(count: number, each: Chances): Chances {
  const most = Math.max(...each.keys());
  let totals = Float64Array.of(1);
  for (let tries = 0; tries < count; tries++) {
    const next = new Float64Array(totals.length + most);
    for (const [value, p] of each) {
      for (let sum = 0; sum < totals.length; sum++)
        next[sum + value] = (next[sum + value] ?? 0) + (totals[sum] ?? 0) * p;
    }
    totals = next;
  }
  return new Map([...totals.entries()].filter(([, p]) => p > 0));
}

export function expected(chances: Chances): number {
  let mean = 0;
  for (const [value, p] of chances) mean += value * p;
  return mean;
}

/** Rows for `Odds`, least damage first, without what cannot happen. */
export function damageOutcomes(chances: Chances): { damage: number; p: number }[] {
  const rows = [...chances].map(([damage, p]) => ({ damage, p }));
  return rows.filter(({ p }) => p > 0).sort((a, b) => a.damage - b.damage);
}
